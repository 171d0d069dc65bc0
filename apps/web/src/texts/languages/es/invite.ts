import type source from '../pt-BR/invite';
import { anyOf } from './grammar';

export default {
  hidden: 'Enlace oculto',
  share: 'Enviar invitación',
  networkOnly: 'El enlace solo funciona en esta red. ¿Nadie logra entrar?',
  computerOnly:
    'Solo esta computadora puede abrir el enlace. Conéctala a una red e inicia el servidor sin limitar su dirección.',
  checks: [
    'Todos deben estar en el mismo wifi que el servidor.',
    'Apaga los datos móviles y la VPN del teléfono.',
    'Permite Node.js en el cortafuegos de la computadora que ejecuta el juego.',
    'Las redes de invitados suelen aislar los dispositivos. Prueba el punto de acceso de un teléfono.',
  ],
  others: (addresses) => `Prueba otra dirección del servidor: ${anyOf(addresses)}`,
} satisfies typeof source;
