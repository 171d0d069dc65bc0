import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    playOrWatch: 'Jogar ou assistir?',
    yourName: 'Como você se chama?',
    challenged: 'Você recebeu um desafio!',
    players: (count: number) =>
      count === 0 ? 'Ninguém entrou ainda' : `${counted(count, 'jogador', 'jogadores')} na sala`,
    name: 'Seu nome',
    partner: (place: number) => `Nome da ${place}ª pessoa`,
    addPartner: 'Mais alguém neste aparelho',
    nicknames: (count: number) =>
      count === 1
        ? 'Nesta sala, você ganha um apelido sorteado.'
        : `Vocês ganham ${count} apelidos sorteados.`,
    nameNeeded: 'Digite um nome para entrar.',
    badName: 'Esse nome não serve. Use algumas letras.',
    play: 'Jogar',
    watch: 'Só assistir',
    console: 'Abrir o painel da turma',
    locked: 'A sala está trancada. Peça para destrancarem e tente de novo.',
    full: 'A sala está cheia. Tente de novo quando abrir uma vaga.',
    running: 'A partida já começou. Você entra com o tempo que resta.',
    needsAdmission: 'A partida já começou. O professor precisa liberar a sua entrada.',
    sharedBoard: 'Esta turma joga em um tabuleiro só, no telão. Daqui você pode assistir.',
    spareTitle: 'Novo jogador nesta aba',
    spareHint: 'As outras abas continuam como estão. Todos verão que este é um lugar extra.',
    keepSeat: 'Voltar ao meu lugar',
    waiting: (name: string) => `Quase lá, ${name}!`,
    waitingHint: 'Esperando o professor liberar a sua entrada…',
    removed: 'Tiraram você da sala',
    removedHint:
      'Se foi engano, quem criou a sala pode desfazer. Deixe esta página aberta e você volta com os seus pontos.',
  },
  en: {
    playOrWatch: 'Play or watch?',
    yourName: 'What’s your name?',
    challenged: 'You’ve been challenged!',
    players: (count) =>
      count === 0 ? 'Nobody has joined yet' : `${counted(count, 'player', 'players')} in the room`,
    name: 'Your name',
    partner: (place) => `Name of person ${place}`,
    addPartner: 'Someone else on this device',
    nicknames: (count) =>
      count === 1
        ? 'In this room you get a random nickname.'
        : `You get ${count} random nicknames.`,
    nameNeeded: 'Type a name to join.',
    badName: 'That name won’t work. Use a few letters.',
    play: 'Play',
    watch: 'Just watch',
    console: 'Open the class console',
    locked: 'The room is locked. Ask the host to unlock it, then try again.',
    full: 'The room is full. Try again when a seat is free.',
    running: 'The match has started. You join with the time that is left.',
    needsAdmission: 'The match has started. The teacher has to let you in.',
    sharedBoard: 'This class plays on one board, on the big screen. You can watch from here.',
    spareTitle: 'New player in this tab',
    spareHint: 'Your other tabs stay as they are. Everyone will see that this is a spare seat.',
    keepSeat: 'Back to my seat',
    waiting: (name) => `Nearly there, ${name}!`,
    waitingHint: 'Waiting for the teacher to let you in…',
    removed: 'You were removed from the room',
    removedHint:
      'If it was a mistake, the host can undo it. Keep this page open and you will be back with your points.',
  },
  es: {
    playOrWatch: '¿Jugar o mirar?',
    yourName: '¿Cómo te llamas?',
    challenged: '¡Recibiste un desafío!',
    players: (count) =>
      count === 0
        ? 'Aún no ha entrado nadie'
        : `${counted(count, 'jugador', 'jugadores')} en la sala`,
    name: 'Tu nombre',
    partner: (place) => `Nombre de la ${place}.ª persona`,
    addPartner: 'Alguien más en este dispositivo',
    nicknames: (count) =>
      count === 1 ? 'En esta sala recibes un apodo al azar.' : `Reciben ${count} apodos al azar.`,
    nameNeeded: 'Escribe un nombre para entrar.',
    badName: 'Ese nombre no sirve. Usa algunas letras.',
    play: 'Jugar',
    watch: 'Solo mirar',
    console: 'Abrir el panel de la clase',
    locked: 'La sala está cerrada. Pide que la abran y vuelve a intentarlo.',
    full: 'La sala está llena. Inténtalo cuando haya un lugar.',
    running: 'La partida ya empezó. Entras con el tiempo que queda.',
    needsAdmission: 'La partida ya empezó. El docente tiene que dejarte entrar.',
    sharedBoard:
      'Esta clase juega en un solo tablero, en la pantalla grande. Desde aquí puedes mirar.',
    spareTitle: 'Nuevo jugador en esta pestaña',
    spareHint: 'Las otras pestañas siguen igual. Todos verán que este es un lugar extra.',
    keepSeat: 'Volver a mi lugar',
    waiting: (name) => `¡Ya casi, ${name}!`,
    waitingHint: 'Esperando a que el docente te deje entrar…',
    removed: 'Te sacaron de la sala',
    removedHint:
      'Si fue un error, quien creó la sala puede deshacerlo. Deja esta página abierta y volverás con tus puntos.',
  },
});
