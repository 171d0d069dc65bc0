import { grammarOf } from '../../../platform/languages';

// Brazilians write "0 pontos", as Portugal's rules have it; Intl's for Brazil give "0 ponto".
export const { anyOf, counted, number, plural } = grammarOf('pt-BR', { plurals: 'pt-PT' });
