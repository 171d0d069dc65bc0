/** How many words still fit a board. An exact count beside the marks could identify a guess. */
export const BANDS = [
  { least: 1, most: 2 },
  { least: 3, most: 10 },
  { least: 11, most: 50 },
  { least: 51, most: 250 },
  { least: 251, most: Infinity },
] as const;

/** A place in {@link BANDS}: 0 is nearest to the answer. */
export type Band = number;

/** The band that a count of words falls in. */
export const bandOf = (words: number): Band => BANDS.findIndex(({ most }) => words <= most);
