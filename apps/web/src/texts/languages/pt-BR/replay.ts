import { counted } from './grammar';

export default {
  title: 'Replay da partida',
  play: 'Assistir',
  pause: 'Pausar',
  moment: 'Momento da partida',
  speed: (times: number) => `Velocidade: ${times}×`,
  share: 'Compartilhar',
  omitted: (count: number) =>
    `Partida grande: o replay mostra só os primeiros colocados e deixa ${counted(count, { one: 'jogador', other: 'jogadores' })} de fora.`,
  missing: 'Replay não encontrado',
  missingHint: 'Confira se o link está inteiro. O replay some quando a sala expira ou é apagada.',
  failed: 'Não deu para carregar o replay',
  retry: 'Tentar de novo',
};
