import type source from '../pt-BR/championship';

export default {
  title: 'Campeonato',
  myClasses: 'Mis grupos',
  pick: 'Grupos que compiten',
  pickTwo: 'Elige al menos dos de tus grupos.',
  ranking: 'Clasificación',
  project: 'Mostrar en el proyector',
  rank: 'Puesto',
  class: 'Grupo',
  mean: 'Promedio',
  pupils: 'Alumnos',
  points: 'Puntos por palabra',
  fair: 'Cuenta el promedio de las notas de quienes jugaron en el periodo actual, así que el tamaño del grupo no da ventaja. Los puntos por palabra desempatan.',
  final: 'Final',
  finalHint:
    'Cada grupo forma un equipo con sus mejores notas. Quien jugó poco va detrás de quien jugó siempre. La final no cambia ninguna nota y queda en Mis grupos.',
  finalName: 'Nombre de la final',
  best: 'Finalistas por grupo',
  create: 'Crear la final',
  longName: (most) =>
    `La final muestra solo las primeras ${most} letras del nombre de un grupo. Puedes acortarlo en la página del grupo, en «Más».`,
  tooMany: (most) => `Una final admite hasta ${most} grupos.`,
  notPlayed: 'Para una final, todos los grupos elegidos deben haber jugado.',
} satisfies typeof source;
