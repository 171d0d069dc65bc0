import type source from '../pt-BR/common';
import { counted } from './grammar';

export default {
  controls: { close: 'Cerrar' },
  confirm: { cancel: 'Cancelar' },
  feedback: { loading: 'Cargando…', oops: 'Uy' },
  frame: {
    home: 'Letreiro: página de inicio',
    notFound: 'Esta página no existe',
    checkLink: 'Revisa el enlace o escribe el código de la sala en la página de inicio.',
    goHome: 'Ir al inicio',
  },
  preferences: {
    title: 'Opciones',
    language: 'Idioma de la interfaz',
    theme: 'Apariencia',
    themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste' },
    sound: 'Sonidos',
  },
  board: {
    marks: { c: 'en su lugar', n: 'casi: cambia la tilde', p: 'en otro lugar', a: 'no está' },
    board: 'Tu tablero',
    boardNumber: (number) => `Tablero ${number}`,
    row: (number) => `Intento ${number}`,
    tile: (number, letter) => `Letra ${number}: ${letter || 'vacía'}`,
    sending: (word) => `Enviando ${word}`,
    solved: (rows) => `Acertó en ${counted(rows, { one: 'intento', other: 'intentos' })}`,
    progress: (rows, found, length) =>
      `${counted(rows, { one: 'intento', other: 'intentos' })}, ${found} de ${length} letras en su lugar`,
  },
  sharing: {
    copied: '¡Copiado!',
    byHand: 'Selecciona y copia',
    text: 'Texto',
    qrCode: 'Código QR del enlace',
  },
  roomCode: {
    label: (code) => `Código de la sala: ${code}`,
    hidden: 'Código oculto',
    streamer: 'Modo streamer',
    streamerHint:
      'Oculta el código de la sala en la página, el código QR y la barra de direcciones.',
  },
  signboard: { timeLeft: 'Tiempo restante', paused: 'Tiempo en pausa', startsIn: 'Empieza en' },
  room: {
    reconnecting: 'Sin conexión. Reconectando…',
    unavailable: 'El servidor no puede guardar. Reintentando…',
    notLoaded: 'Esta parte del juego no se cargó. Revisa la conexión: no se perdió nada.',
    retry: 'Reintentar',
    enter: 'Entrar en la sala',
    startOver: 'Volver a entrar',
    notFound: {
      title: 'Sala no encontrada',
      advice:
        'Revisa el código con quien te invitó. También puede que la sala haya caducado o se haya borrado.',
    },
    notHost: {
      title: 'Esta página es de quien creó la sala',
      advice: 'Ábrela en el navegador donde se creó la sala o usa el enlace privado del panel.',
    },
    moved: {
      title: 'Tu lugar pasó a otro dispositivo',
      advice: 'Sigue allí: tus puntos también pasaron.',
    },
    forbidden: {
      title: 'Este enlace no da acceso a la sala',
      advice:
        'Puede que el enlace esté incompleto, que el lugar haya pasado a otro dispositivo o que la sala no admita público.',
    },
    failed: {
      title: 'No se pudo abrir el juego',
      advice: 'Revisa la conexión y recarga la página.',
    },
  },
} satisfies typeof source;
