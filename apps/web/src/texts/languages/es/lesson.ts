import type source from '../pt-BR/lesson';

export default {
  purpose: '¿Para qué es la clase?',
  homePurpose: '¿Para qué es la tarea?',
  purposes: {
    'first-words': 'Primeras palabras',
    spelling: 'Ortografía',
    vocabulary: 'Vocabulario',
    competition: 'Competencia',
  },
  hints: {
    'first-words': 'Dibujos, pista hablada y la primera letra. Sin reloj.',
    spelling: 'Un dictado en el que cuentan las tildes.',
    vocabulary: 'Descubrir por la pista las palabras de un tema.',
    competition: 'Sin ayuda, con dos minutos por palabra.',
  },
  homeHints: { spelling: 'Cuentan las tildes. En casa no hay dictado: valen las pistas.' },
  project: 'Crear y proyectar',
} satisfies typeof source;
