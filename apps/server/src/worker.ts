// What a `Thread` can run, by name.
export { readWords } from './features/word-lists/read';
export { analyse, botGuess } from './solver/tasks';
