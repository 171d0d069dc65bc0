export default {
  sayWord: 'Ditar a palavra',
  readClue: 'Ler a dica',
  hearClue: 'Ouvir a dica',
  test: 'Testar a voz',
  noVoice: (language: string) =>
    `Este aparelho não tem voz em ${language}. Use outro navegador ou aparelho, ou leia você em voz alta: a palavra fica no painel, em “Resposta”.`,
  cannotRead: 'Este aparelho não consegue ler a dica',
  needsHost: 'Esta tela não recebe a palavra. Dite pelo painel da turma.',
  faults: {
    blocked: 'O navegador só fala depois de um clique nesta janela. Clique no botão.',
    failed: 'A voz falhou. Tente de novo, ou leia você em voz alta.',
  },
  reveal: 'Revelar uma letra',
  revealedTo: (name: string) => `Letra revelada só para ${name}`,
  revealedToAll: 'Letra revelada para todos',
};
