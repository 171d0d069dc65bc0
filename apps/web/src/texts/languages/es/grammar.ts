import { grammarOf } from '../../../platform/grammar';

export const { anyOf, counted, number, plural } = grammarOf('es');
