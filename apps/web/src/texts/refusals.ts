import { LIMITS } from '@letreiro/core';
import { counted, defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    codes: {
      'not-a-word': 'Essa palavra não está no dicionário',
      'already-guessed': 'Essa palavra já foi tentada',
      'round-closed': 'Essa rodada já acabou',
      paused: 'O jogo está pausado',
      'wrong-phase': 'Não dá para fazer isso neste momento da partida',
      'no-players': 'É preciso ter pelo menos um jogador',
      'unknown-player': 'Esse jogador não está na sala',
      'rude-name': 'Esse nome não pode ser usado. Escolha outro',
      'room-full': 'A sala está cheia',
      'room-locked': 'A sala está trancada',
      'room-exhausted': 'Esta sala já teve partidas demais. Crie outra',
      'room-not-found': 'Não existe sala com esse código',
      'room-damaged': 'Os dados desta sala estão danificados. Crie outra',
      'room-too-new': 'Esta sala precisa de uma versão mais nova do servidor',
      'not-found': 'Não encontramos o que você procura',
      'too-large': 'É grande demais para enviar',
      'id-reused': 'O pedido se confundiu com outro. Tente de novo',
      forbidden: 'Você não tem permissão para isso',
      'rate-limited': 'Muitas tentativas seguidas. Espere um pouco',
      unavailable: 'O servidor não respondeu. Confira a conexão e tente de novo',
      'bad-request': 'O servidor não aceitou esses dados. Confira o que você digitou',
    },
    conflicts: {
      'boards-need-race': 'Vários tabuleiros só funcionam na corrida',
      'boards-need-free-play': 'Os modos difíceis pedem um tabuleiro só',
      'boards-with-own-words': 'Palavras diferentes por grupo pedem um tabuleiro só',
      'boards-need-like-words':
        'Vários tabuleiros pedem uma palavra para cada, todas do mesmo tamanho',
      'own-words-need-more-words':
        'Palavras diferentes por grupo pedem pelo menos duas palavras por rodada',
      'repeated-word': 'Com vários tabuleiros ou grupos, a lista não pode repetir palavras',
      'sprint-needs-clock': 'O modo contra o relógio precisa de um tempo',
      'cipher-needs-clues': 'A cifra precisa de palavras com dicas',
      'cipher-needs-clock': 'A cifra precisa de relógio: a chave aparece na metade do tempo',
      'shared-board-needs-teams': 'O tabuleiro único precisa de uma turma com equipes',
      'shared-board-needs-plain-race': 'O tabuleiro único é uma corrida com uma palavra por vez',
      'challenge-needs-one-word': 'Um desafio precisa de uma palavra por tabuleiro',
      'daily-is-fixed': 'A palavra do dia tem cinco letras e vem do dicionário',
      'needs-shared-clock': 'A palavra do dia e o desafio têm uma rodada só, sem equipes',
      'pack-with-words': 'Escolha um pacote ou a sua lista, não os dois',
      'unknown-pack': 'Esse pacote não existe neste servidor',
      'kind-is-fixed': 'Para mudar isso, crie outra sala',
    },
    badWord: (word: string) =>
      `“${word}” não serve: use de ${LIMITS.shortestWord} a ${LIMITS.longestWord} letras, sem números nem símbolos`,
    wrongLength: (length: number) => `A palavra tem ${length} letras`,
    stays: (letter: string, place: number) => `A ${place}ª letra precisa ser ${letter}`,
    notHere: (letter: string, place: number) => `A ${place}ª letra não pode ser ${letter}`,
    atLeast: (letter: string, count: number) =>
      count === 1
        ? `A palavra precisa ter ${letter}`
        : `A palavra precisa ter ${count} letras ${letter}`,
    atMost: (letter: string, count: number) =>
      count === 0
        ? `A palavra não tem ${letter}`
        : `A palavra só tem ${counted(count, 'letra', 'letras')} ${letter}`,
  },
  en: {
    codes: {
      'not-a-word': 'That word is not in the dictionary',
      'already-guessed': 'That word has already been tried',
      'round-closed': 'That round is over',
      paused: 'The game is paused',
      'wrong-phase': 'That cannot be done at this point in the match',
      'no-players': 'At least one player is needed',
      'unknown-player': 'That player is not in the room',
      'rude-name': 'That name cannot be used. Choose another',
      'room-full': 'The room is full',
      'room-locked': 'The room is locked',
      'room-exhausted': 'This room has had too many matches. Create another',
      'room-not-found': 'No room has that code',
      'room-damaged': 'This room’s data is damaged. Create another',
      'room-too-new': 'This room needs a newer version of the server',
      'not-found': 'That could not be found',
      'too-large': 'That is too large to send',
      'id-reused': 'The request got mixed up with another. Try again',
      forbidden: 'You are not allowed to do that',
      'rate-limited': 'Too many attempts in a row. Wait a moment',
      unavailable: 'The server did not answer. Check the connection and try again',
      'bad-request': 'The server did not accept that. Check what you typed',
    },
    conflicts: {
      'boards-need-race': 'Several boards work only in a race',
      'boards-need-free-play': 'The hard modes need a single board',
      'boards-with-own-words': 'Different words by group need a single board',
      'boards-need-like-words': 'Several boards need a word each, all of one length',
      'own-words-need-more-words': 'Different words by group need at least two words a round',
      'repeated-word': 'With several boards or groups, the list cannot repeat a word',
      'sprint-needs-clock': 'A sprint needs a clock',
      'cipher-needs-clues': 'The cipher needs words with clues',
      'cipher-needs-clock': 'The cipher needs a clock: its key shows at half time',
      'shared-board-needs-teams': 'A shared board needs a class with teams',
      'shared-board-needs-plain-race': 'A shared board is a race with one word at a time',
      'challenge-needs-one-word': 'A challenge needs one word for each board',
      'daily-is-fixed': 'The daily word has five letters and comes from the dictionary',
      'needs-shared-clock': 'A daily word or a challenge is one round, without teams',
      'pack-with-words': 'Choose a pack or your own list, not both',
      'unknown-pack': 'This server has no such pack',
      'kind-is-fixed': 'To change that, create another room',
    },
    badWord: (word) =>
      `“${word}” won’t work: use ${LIMITS.shortestWord} to ${LIMITS.longestWord} letters, with no digits or symbols`,
    wrongLength: (length) => `The word has ${length} letters`,
    stays: (letter, place) => `Letter ${place} must be ${letter}`,
    notHere: (letter, place) => `Letter ${place} cannot be ${letter}`,
    atLeast: (letter, count) =>
      count === 1 ? `The word must have ${letter}` : `The word must have ${count} ${letter}s`,
    atMost: (letter, count) =>
      count === 0
        ? `The word has no ${letter}`
        : `The word has only ${counted(count, letter, `${letter}s`)}`,
  },
  es: {
    codes: {
      'not-a-word': 'Esa palabra no está en el diccionario',
      'already-guessed': 'Esa palabra ya se intentó',
      'round-closed': 'Esa ronda ya terminó',
      paused: 'El juego está en pausa',
      'wrong-phase': 'No se puede hacer eso en este momento de la partida',
      'no-players': 'Hace falta al menos un jugador',
      'unknown-player': 'Ese jugador no está en la sala',
      'rude-name': 'No se puede usar ese nombre. Elige otro',
      'room-full': 'La sala está llena',
      'room-locked': 'La sala está cerrada',
      'room-exhausted': 'Esta sala ya tuvo demasiadas partidas. Crea otra',
      'room-not-found': 'No hay ninguna sala con ese código',
      'room-damaged': 'Los datos de esta sala están dañados. Crea otra',
      'room-too-new': 'Esta sala necesita una versión más nueva del servidor',
      'not-found': 'No encontramos lo que buscas',
      'too-large': 'Es demasiado grande para enviarlo',
      'id-reused': 'La solicitud se confundió con otra. Inténtalo de nuevo',
      forbidden: 'No tienes permiso para eso',
      'rate-limited': 'Demasiados intentos seguidos. Espera un momento',
      unavailable: 'El servidor no respondió. Revisa la conexión e inténtalo de nuevo',
      'bad-request': 'El servidor no aceptó esos datos. Revisa lo que escribiste',
    },
    conflicts: {
      'boards-need-race': 'Varios tableros solo funcionan en la carrera',
      'boards-need-free-play': 'Los modos difíciles necesitan un solo tablero',
      'boards-with-own-words': 'Las palabras distintas por grupo necesitan un solo tablero',
      'boards-need-like-words':
        'Varios tableros necesitan una palabra cada uno, todas del mismo largo',
      'own-words-need-more-words':
        'Las palabras distintas por grupo necesitan al menos dos palabras por ronda',
      'repeated-word': 'Con varios tableros o grupos, la lista no puede repetir palabras',
      'sprint-needs-clock': 'El contrarreloj necesita un tiempo',
      'cipher-needs-clues': 'El cifrado necesita palabras con pistas',
      'cipher-needs-clock': 'El cifrado necesita reloj: la clave aparece a mitad del tiempo',
      'shared-board-needs-teams': 'El tablero compartido necesita una clase con equipos',
      'shared-board-needs-plain-race':
        'El tablero compartido es una carrera con una palabra a la vez',
      'challenge-needs-one-word': 'Un desafío necesita una palabra por tablero',
      'daily-is-fixed': 'La palabra del día tiene cinco letras y sale del diccionario',
      'needs-shared-clock': 'La palabra del día y el desafío tienen una sola ronda, sin equipos',
      'pack-with-words': 'Elige un paquete o tu lista, no ambos',
      'unknown-pack': 'Ese paquete no existe en este servidor',
      'kind-is-fixed': 'Para cambiar eso, crea otra sala',
    },
    badWord: (word) =>
      `«${word}» no sirve: usa de ${LIMITS.shortestWord} a ${LIMITS.longestWord} letras, sin números ni símbolos`,
    wrongLength: (length) => `La palabra tiene ${length} letras`,
    stays: (letter, place) => `La ${place}.ª letra debe ser ${letter}`,
    notHere: (letter, place) => `La ${place}.ª letra no puede ser ${letter}`,
    atLeast: (letter, count) =>
      count === 1
        ? `La palabra debe tener ${letter}`
        : `La palabra debe tener ${count} letras ${letter}`,
    atMost: (letter, count) =>
      count === 0
        ? `La palabra no tiene ${letter}`
        : `La palabra solo tiene ${counted(count, 'letra', 'letras')} ${letter}`,
  },
});
