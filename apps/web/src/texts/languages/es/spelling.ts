import type source from '../pt-BR/spelling';
import { counted } from './grammar';

export default {
  moreAccents: 'Otros acentos',
  typeHere: 'Escribe tu intento, con sus tildes',
  pick: {
    title: 'Faltas de ortografía',
    hint: 'Elige una para mostrarla en el proyector, junto a la palabra correcta y sin nombres.',
    times: (count) => counted(count, { one: 'vez', other: 'veces' }),
    see: (count) => `Ver las más comunes (${count})`,
    hide: 'Quitar del proyector',
  },
  shown: { title: '¿Cuál es la diferencia?', wrong: 'Así no', right: 'Así sí' },
} satisfies typeof source;
