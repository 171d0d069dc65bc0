import type source from '../pt-BR/browser';

export default {
  tooOld:
    'Este navegador es demasiado antiguo para Letreiro. Actualízalo (Safari 15, Chrome 95, Firefox 115 o posterior) o juega en el dispositivo de otra persona.',
  noScripts:
    'Letreiro necesita JavaScript. Actívalo en los ajustes del navegador y recarga la página.',
  otherAlphabet: 'Tu teclado está en otro alfabeto. Cámbialo o usa las teclas de la pantalla.',
  crashed: 'Algo salió mal en esta página',
  nothingLost: 'Tu lugar y los intentos enviados están guardados.',
  backToRoom: 'Volver a la sala',
  reload: 'Recargar la página',
  goHome: 'Ir al inicio',
} satisfies typeof source;
