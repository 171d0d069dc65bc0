import type source from '../pt-BR/browser';

export default {
  tooOld:
    'This browser is too old for Letreiro. Update it (Safari 15, Chrome 95, Firefox 115 or later) or play on someone else’s device.',
  noScripts: 'Letreiro needs JavaScript. Turn it on in the browser’s settings and reload the page.',
  otherAlphabet: 'Your keyboard is set to another alphabet. Switch it, or use the keys on screen.',
  crashed: 'Something went wrong on this page',
  nothingLost: 'Your seat and the guesses you sent are safe.',
  backToRoom: 'Back to the room',
  reload: 'Reload the page',
  goHome: 'Go to the home page',
} satisfies typeof source;
