import type source from '../pt-BR/pictures';

export default {
  pictureFor: (word) => `Picture for “${word}”`,
  search: 'Search by name',
  noneFound: 'No picture has that name. Try another, in English, Portuguese or Spanish.',
  remove: 'Remove the picture',
  notLoaded: 'The pictures did not load. Check the connection and open this again.',
} satisfies typeof source;
