/** The address of one of the daily words. */
export const pageOfDaily = ({ language, boards }: { language: string; boards: number }): string =>
  `/solo?play=daily&language=${language}&boards=${boards}`;
