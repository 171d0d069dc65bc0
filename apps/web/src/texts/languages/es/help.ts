import type source from '../pt-BR/help';

export default {
  title: 'Cómo jugar',
  goal: 'Descubre la palabra en pocos intentos. Después de cada uno, las letras giran y dan pistas.',
  marks: {
    c: 'Verde y cuadrada: está en su lugar.',
    n: 'Azul y con tejado: la letra está en su lugar, pero cambia la tilde o la diéresis.',
    p: 'Amarilla y redonda: está en otro lugar.',
    a: 'Gris y pequeña: no está en la palabra.',
  },
  example: { answer: 'corta', guess: 'carro' },
  repeats:
    'Cada letra de la respuesta cuenta una sola vez. Si la palabra es CORTA, solo una R de CARRO se colorea, porque CORTA tiene solo una.',
  accents: 'Las tildes aparecen solas, y la Ñ tiene su propia tecla.',
  accentsCount: 'En esta sala las tildes cuentan: escríbelas.',
  points: 'Acertar en menos intentos vale más que acertar rápido.',
} satisfies typeof source;
