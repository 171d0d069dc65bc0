export { builtInWords, type BuiltInWords } from './built-in-words';
export { loadWords, type LoadOptions } from './load-words';
export { WordFileError, type WordFileErrorCode } from './word-file';
export { WordTable, type Probe, type WordTableOptions, type WordTableStats } from './word-table';
