import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    pause: 'Pausar',
    resume: 'Continuar',
    end: 'Encerrar a rodada',
    finish: 'Encerrar a partida',
    lock: 'Trancar a sala',
    reactions: 'Permitir reações',
    invite: 'Convidar',
    elsewhere: 'Continuar em outro lugar',
    keepPrivate:
      'Abra este link em outro navegador ou aparelho. Ele é só seu: quem o tiver joga no seu lugar.',
    copyPrivate: 'Copiar link privado',
    spare: 'Novo jogador nesta aba',
  },
  en: {
    pause: 'Pause',
    resume: 'Resume',
    end: 'End the round',
    finish: 'End the match',
    lock: 'Lock the room',
    reactions: 'Allow reactions',
    invite: 'Invite',
    elsewhere: 'Continue elsewhere',
    keepPrivate:
      'Open this link in another browser or device. It is yours alone: whoever has it plays as you.',
    copyPrivate: 'Copy private link',
    spare: 'New player in this tab',
  },
  es: {
    pause: 'Pausar',
    resume: 'Continuar',
    end: 'Terminar la ronda',
    finish: 'Terminar la partida',
    lock: 'Cerrar la sala',
    reactions: 'Permitir reacciones',
    invite: 'Invitar',
    elsewhere: 'Continuar en otro lugar',
    keepPrivate:
      'Abre este enlace en otro navegador o dispositivo. Es solo tuyo: quien lo tenga juega en tu lugar.',
    copyPrivate: 'Copiar enlace privado',
    spare: 'Nuevo jugador en esta pestaña',
  },
});
