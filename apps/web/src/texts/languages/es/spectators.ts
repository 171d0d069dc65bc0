import type source from '../pt-BR/spectators';

export default {
  see: 'El público ve',
  levels: { colours: 'Colores', odds: 'Probabilidad', letters: 'Letras' },
  hints: {
    colours: 'Solo los colores de cada intento, hasta que se revela la palabra.',
    odds: 'Los colores, la probabilidad de ganar de cada uno y, con palabras del diccionario, cuántas quedan.',
    letters: 'Cada intento, al momento. Para finales en un salón y transmisiones con retraso.',
  },
  warnings: {
    odds: 'El público ve la probabilidad de ganar de cada uno, y quien juega puede mirar en otra pestaña.',
    letters: 'El público ve todas las letras, y quien juega puede mirar en otra pestaña.',
  },
  afterSolving: 'Quien acierta la palabra pasa a ver las letras de los demás.',
  seeingLetters: 'Ya ves las letras de los demás. ¡Guarda el secreto!',
  crowd: {
    label: 'El público participa',
    hint: 'Quien mira reacciona y elige quién ganará la ronda.',
  },
  leaders: 'Líderes',
  you: 'Tú',
  noPoints: (players) => `${players} jugando · nadie ha puntuado aún`,
} satisfies typeof source;
