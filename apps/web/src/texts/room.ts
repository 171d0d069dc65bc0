import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    reconnecting: 'Sem conexão. Reconectando…',
    unavailable: 'O servidor não consegue salvar. Tentando de novo…',
    notLoaded: 'Esta parte do jogo não carregou. Confira a conexão: nada foi perdido.',
    retry: 'Tentar de novo',
    enter: 'Entrar na sala',
    startOver: 'Entrar de novo',
    notFound: {
      title: 'Sala não encontrada',
      advice:
        'Confira o código com quem convidou você. A sala também pode ter expirado ou sido apagada.',
    },
    notHost: {
      title: 'Esta página é de quem criou a sala',
      advice: 'Abra no navegador em que a sala foi criada ou use o link privado do painel.',
    },
    moved: {
      title: 'Seu lugar foi para outro aparelho',
      advice: 'Continue por lá: seus pontos foram junto.',
    },
    forbidden: {
      title: 'Este link não dá acesso à sala',
      advice:
        'O link pode estar incompleto, o lugar pode ter ido para outro aparelho ou a sala não aceita espectadores.',
    },
    failed: {
      title: 'Não deu para abrir o jogo',
      advice: 'Confira a conexão e recarregue a página.',
    },
  },
  en: {
    reconnecting: 'No connection. Reconnecting…',
    unavailable: 'The server cannot save. Trying again…',
    notLoaded: 'This part of the game did not load. Check the connection: nothing is lost.',
    retry: 'Try again',
    enter: 'Join the room',
    startOver: 'Join again',
    notFound: {
      title: 'Room not found',
      advice:
        'Check the code with whoever invited you. The room may also have expired or been deleted.',
    },
    notHost: {
      title: 'This page is for the room’s host',
      advice: 'Open it in the browser that created the room, or use the console’s private link.',
    },
    moved: {
      title: 'Your seat has moved to another device',
      advice: 'Carry on there: your points went with it.',
    },
    forbidden: {
      title: 'This link does not open the room',
      advice:
        'The link may be incomplete, the seat may have moved to another device, or the room takes no spectators.',
    },
    failed: {
      title: 'The game could not be opened',
      advice: 'Check the connection and reload the page.',
    },
  },
  es: {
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
});
