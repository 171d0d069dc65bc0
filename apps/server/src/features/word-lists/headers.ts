import { bareWord } from './terms';

const labels = (names: string): RegExp =>
  new RegExp(
    `^(?:(?:a|o|la|el|the|key|secret|target|vocabulary|spelling|lista de) ?)?(?:${names})s?` +
      '(?: (?:chave|clave|secretas?|list|opcional|optional|text|d[aeo] \\w+|para .*|for .*|e[mn] \\w+|\\d+))?$',
  );

const WORD = labels(
  'palavra|palabra|word|termo|termino|term|resposta|respuesta|answer|vocabulo|vocablo|vocabulario|vocabulary|vocab|conceito|concepto|concept|verbete',
);
const CLUE = labels(
  'dica|pista|clue|hint|tip|definicao|definicoe|definicion|definicione|definition|significado|meaning|descricao|descripcion|description|pergunta|pregunta|question|explicacao|explicacion|explanation|traducao|traduccion|translation|ayuda|o que e|que es',
);
const OTHER = labels(
  'n|no|num|numero|number|id|item|tema|topic|categoria|category|nivel|level|dificuldade|dificultad|difficulty|ponto|punto|point|nota|note|obs|turma|unidade|unidad|unit',
);

/** What a cell names, if it is a column's heading in Portuguese, English or Spanish. */
export function labelOf(cell: string): 'word' | 'clue' | 'other' | null {
  if (cell.length > 60) return null;
  const [name = ''] = bareWord(cell).split(/[(/]/);
  const plain = name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\W_]+/g, ' ')
    .trim();
  if (WORD.test(plain)) return 'word';
  if (CLUE.test(plain)) return 'clue';
  return OTHER.test(plain) || cell.trim() === '#' ? 'other' : null;
}

/** Whether the cells can only be a header: they name the words' column and one more. */
export function isFullHeader(cells: string[]): boolean {
  const found = cells.slice(0, 50).map(labelOf);
  return found.includes('word') && (found.includes('clue') || found.includes('other'));
}
