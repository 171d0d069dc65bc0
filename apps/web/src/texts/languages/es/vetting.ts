import type source from '../pt-BR/vetting';
import { counted } from './grammar';

export default {
  setting: {
    label: 'Aprobar nombres poco comunes',
    hint: 'Los nombres comunes aparecen enseguida. Los demás juegan con un apodo hasta que los apruebes.',
  },
  held: (count) => `${counted(count, { one: 'nombre', other: 'nombres' })} por aprobar`,
  heldHint: 'Ya pueden jugar. Hasta que apruebes, la clase ve un apodo.',
  show: (count) => `Ver ${counted(count, { one: 'nombre nuevo', other: 'nombres nuevos' })}`,
  shownAs: (nickname) => `Aparece como ${nickname}`,
  rude: 'Parece ofensivo',
  approve: 'Aprobar',
  approveAll: 'Aprobar todos',
  approveOthers: 'Aprobar los no señalados',
  decline: 'Mantener el apodo',
  waiting: (nickname, name) => `Apareces como ${nickname} hasta que aprueben el nombre ${name}.`,
  hiddenGuesses: 'Intentos que el proyector no muestra',
  packsArePublic:
    'Los temas son públicos: un alumno puede jugarlos en casa y conocer sus palabras. Por eso la partida sortea solo una parte. Para poner nota, usa una lista tuya.',
} satisfies typeof source;
