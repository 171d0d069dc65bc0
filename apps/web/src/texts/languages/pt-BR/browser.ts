export default {
  tooOld:
    'Este navegador é antigo demais para o Letreiro. Atualize-o (Safari 15, Chrome 95, Firefox 115 ou mais novo) ou jogue no aparelho de alguém.',
  noScripts:
    'O Letreiro precisa de JavaScript. Ative-o nas configurações do navegador e recarregue a página.',
  otherAlphabet: 'Seu teclado está em outro alfabeto. Troque-o ou use as teclas da tela.',
  crashed: 'Algo deu errado nesta página',
  nothingLost: 'Seu lugar e os palpites enviados estão guardados.',
  backToRoom: 'Voltar para a sala',
  reload: 'Recarregar a página',
  goHome: 'Ir para o início',
};
