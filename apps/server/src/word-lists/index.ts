export { wordsInText } from './from-text';
export { parseWordList } from './parse';
export { wordListRoutes } from './routes';
