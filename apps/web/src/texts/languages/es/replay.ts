import type source from '../pt-BR/replay';
import { counted } from './grammar';

export default {
  title: 'Repetición de la partida',
  play: 'Ver',
  pause: 'Pausar',
  moment: 'Momento de la partida',
  speed: (times) => `Velocidad: ${times}×`,
  share: 'Compartir',
  omitted: (count) =>
    `Partida grande: la repetición muestra a los primeros y omite a ${counted(count, { one: 'jugador', other: 'jugadores' })}.`,
  missing: 'No se encontró la repetición',
  missingHint:
    'Revisa que el enlace esté completo. La repetición desaparece cuando la sala caduca o se borra.',
  failed: 'No se pudo cargar la repetición',
  retry: 'Reintentar',
} satisfies typeof source;
