import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Replay da partida',
    play: 'Assistir',
    pause: 'Pausar',
    moment: 'Momento da partida',
    speed: (times: number) => `Velocidade: ${times}×`,
    share: 'Compartilhar',
    omitted: (count: number) =>
      `Partida grande: o replay mostra só os primeiros colocados e deixa ${counted(count, 'jogador', 'jogadores')} de fora.`,
    missing: 'Replay não encontrado',
    missingHint: 'Confira se o link está inteiro. O replay some quando a sala expira ou é apagada.',
    failed: 'Não deu para carregar o replay',
    retry: 'Tentar de novo',
  },
  en: {
    title: 'Match replay',
    play: 'Play',
    pause: 'Pause',
    moment: 'Moment in the match',
    speed: (times) => `Speed: ${times}×`,
    share: 'Share',
    omitted: (count) =>
      `A large match: the replay shows the leaders, and leaves out ${counted(count, 'player', 'players')}.`,
    missing: 'Replay not found',
    missingHint:
      'Check that the link is complete. A replay disappears when its room expires or is deleted.',
    failed: 'The replay could not be loaded',
    retry: 'Try again',
  },
  es: {
    title: 'Repetición de la partida',
    play: 'Ver',
    pause: 'Pausar',
    moment: 'Momento de la partida',
    speed: (times) => `Velocidad: ${times}×`,
    share: 'Compartir',
    omitted: (count) =>
      `Partida grande: la repetición muestra a los primeros y omite a ${counted(count, 'jugador', 'jugadores')}.`,
    missing: 'No se encontró la repetición',
    missingHint:
      'Revisa que el enlace esté completo. La repetición desaparece cuando la sala caduca o se borra.',
    failed: 'No se pudo cargar la repetición',
    retry: 'Reintentar',
  },
});
