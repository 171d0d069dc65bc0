import { LIMITS } from '@letreiro/core';
import { counted, plural } from './grammar';

export default {
  codes: {
    'not-a-word': 'Essa palavra não está no dicionário',
    'already-guessed': 'Essa palavra já foi tentada',
    'round-closed': 'Essa rodada já acabou',
    paused: 'O jogo está pausado',
    'wrong-phase': 'Não dá para fazer isso neste momento da partida',
    'no-letter-left': 'Não há mais letra para revelar: a última fica por conta do aluno',
    'no-players': 'É preciso ter pelo menos um jogador',
    'unknown-player': 'Esse jogador não está na sala',
    'rude-name': 'Esse nome não pode ser usado. Escolha outro',
    'room-full': 'A sala está cheia',
    'room-locked': 'A sala está trancada',
    'room-exhausted': 'Esta sala já teve partidas demais. Crie outra',
    'room-not-found': 'Não existe sala com esse código',
    'room-damaged': 'Os dados desta sala estão danificados. Crie outra',
    'room-too-new': 'Esta sala precisa de uma versão mais nova do servidor',
    'club-not-found': 'Essa turma ou clube não existe mais',
    'club-full': 'Essa turma ou clube chegou ao limite de tamanho',
    'club-damaged': 'Os dados dessa turma ou clube estão danificados',
    'club-too-new': 'Essa turma ou clube precisa de uma versão mais nova do servidor',
    'unknown-member': 'Essa pessoa não está mais na lista',
    'name-taken': 'Esse nome já está em uso',
    'wrong-member-code': 'Esse código não é de ninguém da turma. Confira na sua ficha',
    'not-invited': 'Essa tarefa é só para quem faltou à aula',
    'not-found': 'Não encontramos o que você procura',
    'desk-full': 'A mesa está cheia',
    'no-space': 'O servidor não pode guardar mais nada por ora. Tente mais tarde',
    'too-large': 'É grande demais para enviar',
    'id-reused': 'O pedido se confundiu com outro. Tente de novo',
    forbidden: 'Você não tem permissão para isso',
    'rate-limited': 'Muitas tentativas seguidas. Espere um pouco',
    'server-fault': 'Algo deu errado no servidor, e nada foi alterado',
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
    'cipher-read-aloud': 'Uma dica cifrada não pode ser lida em voz alta',
    'first-letter-needs-one-board': 'A primeira letra só é dada com um tabuleiro',
    'dictation-needs-lesson':
      'O ditado só existe em aula ao vivo: a palavra nunca vai para o aparelho do aluno',
    'dictation-needs-one-word':
      'O ditado precisa de todos na mesma palavra: um tabuleiro, sem “Contra o relógio” nem palavras diferentes por grupo',
    'shared-board-needs-teams': 'O tabuleiro único precisa de uma turma com equipes',
    'shared-board-needs-plain-race': 'O tabuleiro único é uma corrida com uma palavra por vez',
    'challenge-needs-one-word': 'Um desafio precisa de uma palavra por tabuleiro',
    'daily-is-fixed': 'A palavra do dia tem cinco letras e vem do dicionário',
    'needs-shared-clock':
      'Palavra do dia, desafio e tarefa são corridas simples, sem times e sem repetir palavras',
    'bad-closing-time': 'Escolha um prazo entre agora e daqui a um ano',
    'homework-has-no-clock': 'A tarefa de casa não tem limite de tempo por palavra',
    'pack-with-words': 'Escolha um tema ou a sua lista, não os dois',
    'unknown-pack': 'Esse tema não existe neste servidor',
    'kind-is-fixed': 'Para mudar isso, crie outra sala',
  },
  badWord: (word: string) =>
    `“${word}” não serve: use de ${LIMITS.shortestWord} a ${LIMITS.longestWord} letras, sem números nem símbolos`,
  wrongLength: (length: number) => `A palavra tem ${length} letras`,
  stays: (letter: string, place: number) => `A ${place}ª letra precisa ser ${letter}`,
  notHere: (letter: string, place: number) => `A ${place}ª letra não pode ser ${letter}`,
  atLeast: (letter: string, count: number) =>
    plural(count, {
      one: `A palavra precisa ter ${letter}`,
      other: `A palavra precisa ter ${count} letras ${letter}`,
    }),
  atMost: (letter: string, count: number) =>
    count === 0
      ? `A palavra não tem ${letter}`
      : `A palavra só tem ${counted(count, { one: 'letra', other: 'letras' })} ${letter}`,
};
