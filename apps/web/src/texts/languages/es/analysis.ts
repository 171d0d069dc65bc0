import type source from '../pt-BR/analysis';
import { counted, number, plural } from './grammar';

export default {
  thinking: 'Analizando tus intentos…',
  queued: 'Mucha gente lo pidió a la vez. Tu análisis está en la fila…',
  failed: 'No se pudo cargar el análisis en este momento.',
  gone: 'Esta sala ya no existe, así que no hay nada que analizar.',
  retry: 'Reintentar',
  skill: 'Habilidad',
  luck: 'Suerte',
  verdict: (skilled, luck) =>
    (skilled ? 'Buenos intentos' : 'Había intentos mejores') +
    { bad: '. Faltó suerte.', even: '. La suerte fue normal.', good: '. La suerte ayudó.' }[luck],
  ignoredCount: (count) =>
    count === 0
      ? 'Aprovechaste todas las pistas.'
      : `Pasaste por alto ${counted(count, { one: 'pista', other: 'pistas' })}.`,
  board: (board) => `Tablero ${board}`,
  solved: '¡Acertaste!',
  left: (count) =>
    plural(count, { one: 'Quedó 1 palabra', other: `Quedaron ${number(count)} palabras` }),
  outOf: (count) => `de ${number(count)}`,
  better: 'Un intento mejor:',
  explored: 'Dejaste pistas de lado para probar otras letras: buena jugada.',
  hints: {
    stays: (letter, place) => `Ya sabías que la ${place}.ª letra era ${letter}.`,
    'not-here': (letter, place) => `Ya sabías que la ${place}.ª letra no era ${letter}.`,
    'at-least': (letter, count) =>
      `Ya sabías que la palabra tenía ${plural(count, { one: 'la letra', other: `${count} letras` })} ${letter}.`,
    'at-most': (letter, count) =>
      count === 0
        ? `Ya sabías que la palabra no tenía ${letter}.`
        : `Ya sabías que la palabra solo tenía ${counted(count, { one: 'letra', other: 'letras' })} ${letter}.`,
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
} satisfies typeof source;
