// What a `Thread` can run, by name.
export { parseClassList } from './features/clubs/class-list';
export { readClubFile } from './features/clubs/club-file';
export { readWords } from './features/word-lists/read';
export { analyse, botGuess, countWords } from './solver/tasks';
