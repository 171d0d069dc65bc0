export { unjudged } from './ignored-hints';
export type { FinishedPlay, Play, PlayedRow } from './play';
export { Solver } from './solver';
export type { WordLists, WordTable } from './vocabulary';
