import { counted, number, plural } from './grammar';

export default {
  thinking: 'Analisando seus palpites…',
  queued: 'Muita gente pediu ao mesmo tempo. A sua análise está na fila…',
  failed: 'Não deu para carregar a análise agora.',
  gone: 'Esta sala não existe mais, então não há o que analisar.',
  retry: 'Tentar de novo',
  skill: 'Habilidade',
  luck: 'Sorte',
  verdict: (skilled: boolean, luck: 'bad' | 'even' | 'good') =>
    (skilled ? 'Bons palpites' : 'Havia palpites melhores') +
    { bad: '. Faltou sorte.', even: '. A sorte ficou na média.', good: '. A sorte ajudou.' }[luck],
  ignoredCount: (count: number) =>
    count === 0
      ? 'Você aproveitou todas as pistas.'
      : `Você deixou passar ${counted(count, { one: 'pista', other: 'pistas' })}.`,
  board: (board: number) => `Tabuleiro ${board}`,
  solved: 'Acertou!',
  left: (count: number) =>
    plural(count, { one: 'Restou 1 palavra', other: `Restaram ${number(count)} palavras` }),
  outOf: (count: number) => `de ${number(count)}`,
  better: 'Um palpite melhor:',
  explored: 'Você deixou pistas de lado para testar outras letras: boa jogada.',
  hints: {
    stays: (letter: string, place: number) => `Você já sabia que a ${place}ª letra era ${letter}.`,
    'not-here': (letter: string, place: number) =>
      `Você já sabia que a ${place}ª letra não era ${letter}.`,
    'at-least': (letter: string, count: number) =>
      `Você já sabia que a palavra tinha ${plural(count, { one: 'a letra', other: `${count} letras` })} ${letter}.`,
    'at-most': (letter: string, count: number) =>
      count === 0
        ? `Você já sabia que a palavra não tinha ${letter}.`
        : `Você já sabia que a palavra só tinha ${counted(count, { one: 'letra', other: 'letras' })} ${letter}.`,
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
};
