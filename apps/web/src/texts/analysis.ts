import { counted, defineMessages } from '../platform/messages';

/** Picks the words for bad, even or good luck. 50 is even. */
const byLuck = (luck: number, bad: string, even: string, good: string): string =>
  luck < 40 ? bad : luck > 60 ? good : even;

export const messages = defineMessages({
  'pt-BR': {
    thinking: 'Analisando seus palpites…',
    failed: 'Não deu para carregar a análise agora.',
    gone: 'Esta sala não existe mais, então não há o que analisar.',
    retry: 'Tentar de novo',
    skill: 'Habilidade',
    luck: 'Sorte',
    verdict: (skilled: boolean, luck: number) =>
      (skilled ? 'Bons palpites' : 'Havia palpites melhores') +
      byLuck(luck, '. Faltou sorte.', '. A sorte ficou na média.', '. A sorte ajudou.'),
    ignoredCount: (count: number) =>
      count === 0
        ? 'Você aproveitou todas as pistas.'
        : `Você deixou passar ${counted(count, 'pista', 'pistas')}.`,
    board: (board: number) => `Tabuleiro ${board}`,
    solved: 'Acertou!',
    left: (count: number) =>
      count === 1 ? 'Restou 1 palavra' : `Restaram ${count.toLocaleString('pt-BR')} palavras`,
    outOf: (count: number) => `de ${count.toLocaleString('pt-BR')}`,
    better: 'Um palpite melhor:',
    hints: {
      stays: (letter: string, place: number) =>
        `Você já sabia que a ${place}ª letra era ${letter}.`,
      'not-here': (letter: string, place: number) =>
        `Você já sabia que a ${place}ª letra não era ${letter}.`,
      'at-least': (letter: string, count: number) =>
        `Você já sabia que a palavra tinha ${count === 1 ? 'a letra' : `${count} letras`} ${letter}.`,
      'at-most': (letter: string, count: number) =>
        count === 0
          ? `Você já sabia que a palavra não tinha ${letter}.`
          : `Você já sabia que a palavra só tinha ${counted(count, 'letra', 'letras')} ${letter}.`,
    },
    unjudged: {
      'no-guesses': 'Você não deu nenhum palpite nesta rodada, então não há o que analisar.',
      'no-dictionary':
        'Não há dicionário para palavras deste tamanho, então não dá para medir habilidade e sorte. As pistas ignoradas aparecem abaixo.',
      'unknown-answer':
        'A resposta não está entre as palavras que a análise conhece, então não dá para medir habilidade e sorte. As pistas ignoradas aparecem abaixo.',
    },
    explanation:
      'Habilidade compara o seu palpite com o melhor possível naquela hora (100). Sorte compara as cores que saíram com as que poderiam sair (50 é a média).',
  },
  en: {
    thinking: 'Analysing your guesses…',
    failed: 'The analysis could not be loaded just now.',
    gone: 'This room no longer exists, so there is nothing to analyse.',
    retry: 'Try again',
    skill: 'Skill',
    luck: 'Luck',
    verdict: (skilled, luck) =>
      (skilled ? 'Good guesses' : 'There were better guesses') +
      byLuck(luck, '. Luck was against you.', '. Your luck was average.', '. Luck helped.'),
    ignoredCount: (count) =>
      count === 0 ? 'You used every hint.' : `You ignored ${counted(count, 'hint', 'hints')}.`,
    board: (board) => `Board ${board}`,
    solved: 'Solved!',
    left: (count) => (count === 1 ? '1 word left' : `${count.toLocaleString('en')} words left`),
    outOf: (count) => `of ${count.toLocaleString('en')}`,
    better: 'A better guess:',
    hints: {
      stays: (letter, place) => `You already knew that letter ${place} was ${letter}.`,
      'not-here': (letter, place) => `You already knew that letter ${place} was not ${letter}.`,
      'at-least': (letter, count) =>
        `You already knew that the word had ${count === 1 ? `the letter ${letter}` : `${count} ${letter}s`}.`,
      'at-most': (letter, count) =>
        count === 0
          ? `You already knew that the word had no ${letter}.`
          : `You already knew that the word had only ${counted(count, letter, `${letter}s`)}.`,
    },
    unjudged: {
      'no-guesses': 'You made no guess in this round, so there is nothing to analyse.',
      'no-dictionary':
        'There is no dictionary for words of this length, so skill and luck cannot be judged. Any ignored hints are shown below.',
      'unknown-answer':
        'The answer is not among the words that the analysis knows, so skill and luck cannot be judged. Any ignored hints are shown below.',
    },
    explanation:
      'Skill compares your guess with the best one at that point (100). Luck compares the colours you got with those you might have got (50 is average).',
  },
  es: {
    thinking: 'Analizando tus intentos…',
    failed: 'No se pudo cargar el análisis en este momento.',
    gone: 'Esta sala ya no existe, así que no hay nada que analizar.',
    retry: 'Reintentar',
    skill: 'Habilidad',
    luck: 'Suerte',
    verdict: (skilled, luck) =>
      (skilled ? 'Buenos intentos' : 'Había intentos mejores') +
      byLuck(luck, '. Faltó suerte.', '. La suerte fue normal.', '. La suerte ayudó.'),
    ignoredCount: (count) =>
      count === 0
        ? 'Aprovechaste todas las pistas.'
        : `Pasaste por alto ${counted(count, 'pista', 'pistas')}.`,
    board: (board) => `Tablero ${board}`,
    solved: '¡Acertaste!',
    left: (count) =>
      count === 1 ? 'Quedó 1 palabra' : `Quedaron ${count.toLocaleString('es')} palabras`,
    outOf: (count) => `de ${count.toLocaleString('es')}`,
    better: 'Un intento mejor:',
    hints: {
      stays: (letter, place) => `Ya sabías que la ${place}.ª letra era ${letter}.`,
      'not-here': (letter, place) => `Ya sabías que la ${place}.ª letra no era ${letter}.`,
      'at-least': (letter, count) =>
        `Ya sabías que la palabra tenía ${count === 1 ? 'la letra' : `${count} letras`} ${letter}.`,
      'at-most': (letter, count) =>
        count === 0
          ? `Ya sabías que la palabra no tenía ${letter}.`
          : `Ya sabías que la palabra solo tenía ${counted(count, 'letra', 'letras')} ${letter}.`,
    },
    unjudged: {
      'no-guesses': 'No hiciste ningún intento en esta ronda, así que no hay nada que analizar.',
      'no-dictionary':
        'No hay diccionario para palabras de esta longitud, así que no se pueden medir la habilidad y la suerte. Las pistas ignoradas aparecen abajo.',
      'unknown-answer':
        'La respuesta no está entre las palabras que conoce el análisis, así que no se pueden medir la habilidad y la suerte. Las pistas ignoradas aparecen abajo.',
    },
    explanation:
      'La habilidad compara tu intento con el mejor posible en ese momento (100). La suerte compara los colores que salieron con los que podían salir (50 es lo normal).',
  },
});
