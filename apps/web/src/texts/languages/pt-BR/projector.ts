export default {
  goTo: 'Acesse',
  andType: 'e digite o código',
  range: {
    network: 'Use o mesmo wi-fi deste computador e desligue os dados móveis.',
    computer: 'Este computador está fora da rede: só ele abre o link.',
  },
  keys: 'Espaço avança · P pausa',
  space: 'Espaço avança',
  takeTurns: 'Um tabuleiro só, um palpite de cada equipe por vez.',
  atTheDoor: (count: number) => `${count} esperando: libere a entrada no painel`,
  ownWords: 'A palavra do vizinho pode ser outra: olhe para a sua tela.',
  leaders: 'Na frente',
  noLeaders: 'Quem vai pontuar primeiro?',
  thanks: 'Valeu!',
};
