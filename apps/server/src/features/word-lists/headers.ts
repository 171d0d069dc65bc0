import { LANGUAGES, type Language } from '@letreiro/core';
import { bareWord } from './terms';

/** `option` is one of a quiz's answers, and `key` the column that says which of them is right. */
export type Label = 'word' | 'clue' | 'picture' | 'option' | 'key' | 'other';

export const MOST_COLUMNS = 50;

const heading = (names: string): RegExp =>
  new RegExp(
    `^(?:(?:a|o|la|el|the|key|secret|target|vocabulary|spelling|lista de) ?)?(?:${names})s?` +
      '(?: (?:chave|clave|secretas?|list|opcional|optional|text|d[aeo] \\w+|para .*|for .*|e[mn] \\w+|\\d+))?$',
  );

const HEADINGS: [Label, RegExp][] = [
  ['key', /^(?:(?:correct|right) (?:answer|option)s?|(?:\w+ )?(?:correc?t|cert)[ao]|gabarito)$/],
  ['option', /^(?:answer|resposta|respuesta|option|opcao|opcion|alternativa) [1-9a-f]$/],
  ['other', /^(?:\w+ )?(?:errad[ao]|incorrec?t[ao]?|wrong)s?(?: answer)?(?: \d)?$/],
  [
    'word',
    heading(
      'palavra|palabra|word|termo|termino|term|resposta|respuesta|answer|vocabulo|vocablo|vocabulario|vocabulary|vocab|conceito|concepto|concept|verbete',
    ),
  ],
  [
    'clue',
    heading(
      'dica|pista|clue|hint|tip|definicao|definicoe|definicion|definicione|definition|significado|meaning|descricao|descripcion|description|pergunta|pregunta|question|explicacao|explicacion|explanation|traducao|traduccion|translation|ayuda|o que e|que es',
    ),
  ],
  ['picture', /^(?:figura|imagem|imagen|dibujo|picture|emoji)s?$/],
  [
    'other',
    /^(?:n|no|num|numero|number|id|item|tema|topic|categoria|category|nivel|level|dificuldade|dificultad|difficulty|ponto|punto|point|nota|note|obs|turma|unidade|unidad|unit)s?$/,
  ],
];

const LANGUAGE_NAMES: Record<Language, RegExp> = {
  'pt-BR': /^portugues?e?$/,
  en: /^(?:english|ingles)$/,
  es: /^(?:spanish|espanol|espanhol)$/,
};

const plain = (cell: string): string =>
  cell.length > 100
    ? ''
    : (bareWord(cell).split(/[(/]| - /)[0] ?? '')
        .normalize('NFKD')
        .replace(/\p{M}/gu, '')
        .toLowerCase()
        .replace(/[\W_]+/g, ' ')
        .trim();

/** What a cell names, if it is a column's heading in Portuguese, English or Spanish. */
export function labelOf(cell: string): Label | null {
  const name = plain(cell);
  return cell.trim() === '#'
    ? 'other'
    : (HEADINGS.find(([, names]) => names.test(name))?.[0] ?? null);
}

/** The sides of a flashcard. The one in the room's language has the word. */
function sideOf(cell: string, language: Language): Label | null {
  const name = plain(cell);
  if (/^(?:front|frente|anverso)$/.test(name) || LANGUAGE_NAMES[language].test(name)) return 'word';
  const isOther = LANGUAGES.some((other) => LANGUAGE_NAMES[other].test(name));
  return isOther || /^(?:back|verso|reverso)$/.test(name) ? 'clue' : null;
}

/** What each cell of a row would name, were the row a header. Sides and a quiz's letters never come alone. */
export function labelsOf(cells: string[], language: Language): (Label | null)[] {
  const headings = cells.slice(0, MOST_COLUMNS);
  const sides = headings.map((cell) => sideOf(cell, language));
  const hasBoth = sides.includes('word') && sides.includes('clue');
  const letters = headings.map(
    (cell) => /^\s*([a-f])\)?\s*$/i.exec(cell)?.[1]?.toLowerCase() ?? ' ',
  );
  const isLettered = letters.join('').includes('ab');
  return headings.map((cell, column) =>
    isLettered && letters[column] !== ' ' ? 'option' : (hasBoth && sides[column]) || labelOf(cell),
  );
}

/** Whether labels can only be a header's: they name the words' column and one more. */
export const isFullHeader = (labels: (Label | null)[]): boolean =>
  labels.some((label) => label === 'word' || label === 'key' || label === 'option') &&
  labels.some((label) => label === 'clue' || label === 'picture' || label === 'other');
