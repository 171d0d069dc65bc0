export default {
  pictureFor: (word: string) => `Figura para “${word}”`,
  search: 'Buscar pelo nome',
  noneFound: 'Nenhuma figura com esse nome. Tente outro, em português, inglês ou espanhol.',
  remove: 'Tirar a figura',
  notLoaded: 'Não deu para carregar as figuras. Confira a conexão e abra de novo.',
};
