import { grammarOf } from '../../../platform/languages';

export const { anyOf, counted, number, plural } = grammarOf('es');
