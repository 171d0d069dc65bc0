import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    tagline:
      'Quem descobre a palavra primeiro? Jogue ao vivo com os amigos ou com a turma, sem cadastro.',
    create: 'Criar sala',
    bots: 'Jogar contra robôs',
    player: 'Visitante',
    code: 'Código da sala',
    join: 'Entrar',
    badCode: 'O código tem seis letras e números, sem vogais. Confira e tente de novo.',
    more: 'Outros jeitos de jogar',
    pages: {
      solo: { title: 'Jogar sozinho', about: 'Palavra do dia e treino sem fim' },
      challenge: { title: 'Desafiar alguém', about: 'Escolha a palavra e mande o link' },
      classroom: { title: 'Jogar com a turma', about: 'Suas palavras, telão e relatório' },
      history: { title: 'Minhas salas', about: 'Reveja, compare e repita' },
    },
    recent: 'Voltar para uma sala',
    phases: { lobby: 'Esperando', playing: 'Em jogo', finished: 'Terminou' },
    players: (count: number) => counted(count, 'jogador', 'jogadores'),
  },
  en: {
    tagline:
      'Who finds the word first? Play live with your friends or your class, with no account.',
    create: 'Create a room',
    bots: 'Race against bots',
    player: 'Guest',
    code: 'Room code',
    join: 'Join',
    badCode: 'A code has six letters and digits, with no vowels. Check it and try again.',
    more: 'Other ways to play',
    pages: {
      solo: { title: 'Play alone', about: 'The daily word and endless practice' },
      challenge: { title: 'Challenge someone', about: 'Choose the word and send the link' },
      classroom: { title: 'Host a class', about: 'Your words, a projector and a report' },
      history: { title: 'My rooms', about: 'Review, compare and repeat' },
    },
    recent: 'Return to a room',
    phases: { lobby: 'Waiting', playing: 'In play', finished: 'Finished' },
    players: (count) => counted(count, 'player', 'players'),
  },
  es: {
    tagline:
      '¿Quién descubre la palabra primero? Juega en vivo con tus amigos o tu clase, sin registro.',
    create: 'Crear sala',
    bots: 'Jugar contra bots',
    player: 'Visitante',
    code: 'Código de la sala',
    join: 'Entrar',
    badCode: 'El código tiene seis letras y números, sin vocales. Revísalo e inténtalo de nuevo.',
    more: 'Otras formas de jugar',
    pages: {
      solo: { title: 'Jugar a solas', about: 'Palabra del día y práctica sin fin' },
      challenge: { title: 'Desafiar a alguien', about: 'Elige la palabra y envía el enlace' },
      classroom: { title: 'Jugar con la clase', about: 'Tus palabras, proyector e informe' },
      history: { title: 'Mis salas', about: 'Revisa, compara y repite' },
    },
    recent: 'Volver a una sala',
    phases: { lobby: 'Esperando', playing: 'En juego', finished: 'Terminó' },
    players: (count) => counted(count, 'jugador', 'jugadores'),
  },
});
