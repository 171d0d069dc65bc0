// What a `Thread` can run, by name.
export { parseClassList } from './features/clubs/class-list';
export { readClubFile } from './features/clubs/club-file';
export { printReplay } from './features/replays/record';
export { printReport } from './features/reports/print';
export { readWords } from './features/word-lists/read';
export { printTables } from './files/table-file';
export { analyse, botGuess, countWords } from './solver/tasks';
