export default {
  see: 'Quem assiste vê',
  levels: { colours: 'Cores', odds: 'Chances', letters: 'Letras' },
  hints: {
    colours: 'Só as cores de cada palpite, até a palavra ser revelada.',
    odds: 'As cores, a chance de cada um vencer e, com palavras do dicionário, quantas ainda restam.',
    letters: 'Cada palpite, na hora. Para finais num auditório e transmissões com atraso.',
  },
  warnings: {
    odds: 'Quem assiste vê as chances de cada um, e quem joga pode assistir em outra aba.',
    letters: 'Quem assiste vê todas as letras, e quem joga pode assistir em outra aba.',
  },
  afterSolving: 'Quem acerta a palavra passa a ver as letras dos outros.',
  seeingLetters: 'Você já vê as letras dos outros. Guarde segredo!',
  crowd: {
    label: 'Torcida participa',
    hint: 'Quem assiste reage e escolhe quem vai vencer a rodada.',
  },
  leaders: 'Líderes',
  you: 'Você',
  noPoints: (players: number) => `${players} jogando · ninguém pontuou ainda`,
};
