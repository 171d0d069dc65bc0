import type source from '../pt-BR/stream';

export default {
  copy: 'Copiar enlace para transmitir',
  hint: 'Una vista sin las letras de los intentos ni el código, con fondo transparente. Transmite esa en lugar de la tuya.',
} satisfies typeof source;
