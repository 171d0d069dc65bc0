import type source from '../pt-BR/championship';

export default {
  title: 'Championship',
  myClasses: 'My classes',
  pick: 'Classes that take part',
  pickTwo: 'Pick at least two of your classes.',
  ranking: 'Standings',
  project: 'Show on the projector',
  rank: 'Rank',
  class: 'Class',
  mean: 'Average',
  pupils: 'Pupils',
  points: 'Points per word',
  fair: 'Classes are ranked by the average grade of those who have played this term, so size is no advantage. Points per word split a tie.',
  final: 'Final',
  finalHint:
    'Each class becomes a team of its best grades. Those who played little come after those who played regularly. The final changes no grade, and is kept in My classes.',
  finalName: 'Name of the final',
  best: 'Finalists from each class',
  create: 'Make the final',
  longName: (most) =>
    `A final shows only the first ${most} letters of a class’s name. You can shorten it on the class’s page, under “More”.`,
  tooMany: (most) => `A final takes up to ${most} classes.`,
  notPlayed: 'For a final, every class that you pick must have played.',
} satisfies typeof source;
