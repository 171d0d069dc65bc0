import type source from '../pt-BR/pictures';

export default {
  pictureFor: (word) => `Dibujo para «${word}»`,
  search: 'Buscar por nombre',
  noneFound: 'Ningún dibujo tiene ese nombre. Prueba otro, en español, portugués o inglés.',
  remove: 'Quitar el dibujo',
  notLoaded: 'No se cargaron los dibujos. Revisa la conexión y vuelve a abrir.',
} satisfies typeof source;
