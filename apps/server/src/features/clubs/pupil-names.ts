// What a cell of a class list says: a heading, a title or a pupil's name.
import { PARTICLES, plainName } from '@letreiro/core/club';

const PUPIL =
  '(?:alun[oa]|alumn[oa]|alumnado|estudante|estudiante|discente|educand[oa]|student|pupil|learner|participante?)s?(?: [ao]s?| s)?';
const OF_PUPIL = `(?: (?:d[aeo]s?|del|de la|of)?(?: ?[ao])? ?${PUPIL})?`;
const label = (names: string) => new RegExp(`^(?:${PUPIL} )?(?:${names})${OF_PUPIL}$`);

const LABELS = {
  /** The name that a pupil goes by, which stands in place of the one on their papers. */
  social: label('nome social|nombre social|preferred name'),
  surname: label(
    'sobrenomes?|apellidos?(?: [12]| [pm]aterno)?|(?:primer|segundo) apellido|last ?name|surname|family name',
  ),
  name: label(
    `${PUPIL}|(?:nomes?|nombres?)(?: completo| civil| y apellidos?| e sobrenome)?|apellidos? y nombres?|(?:full |first |given )?names?|firstname|primeiro nome`,
  ),
};

const plainWords = (cell: string): string =>
  plainName(cell)
    .replace(/[^a-z0-9]+/g, ' ')
    .trim();

/** Which part of a pupil's name a column has, if the cell is its heading. */
export function labelOf(cell: string): keyof typeof LABELS | undefined {
  if (cell.length > 60) return undefined;
  const plain = plainWords(cell);
  return (['social', 'surname', 'name'] as const).find((part) => LABELS[part].test(plain));
}

const TITLE =
  /^(?:escola|escuela|school|colegio|instituto|e ?e|e ?m|emef|secretaria|prefeitura|governo|turma|serie|class|clase|curso|grupo|grade|year|ano|\d+ ?[oa]? (?:ano|serie|grado)|prof|profa|profess?ora?|teacher|lista?|relacao|relatorio|report|diario|chamada|total|pagina|page|emitido|gerado|generated|exported|exportado)\b/;

/** Whether a line is about the list rather than in it. */
export const isTitle = (cell: string): boolean =>
  cell.includes(':') || TITLE.test(plainWords(cell));

/** A roll number or a bullet. */
export const NUMBERING = /^(?:n[º°o.]+\s*(?=\d))?[\d\s.,)º°ª#•·*–—-]+/iu;
/** A remark, a date or an enrolment number after the name. */
const TAIL = /\s*[(<[].*$|\s+[-–—]\s.*$|\s+(?:\d{3}|\d+\/\d|\S+@).*$/u;
const NAME = /^\p{L}[\p{L}\p{M}\d ,.'’´`ªº-]*$/u;

function inTitleCase(name: string, isSurname: boolean): string {
  if (name !== name.toUpperCase() && name !== name.toLowerCase()) return name;
  return name
    .toLowerCase()
    .split(' ')
    .map((word, index) =>
      (isSurname || index > 0) && PARTICLES.has(word)
        ? word
        : word.replace(/(^|['’-])\p{L}/gu, (start) => start.toUpperCase()),
    )
    .join(' ');
}

/** The name in a cell, given name first and in ordinary capitals; empty if it holds none. */
export function nameIn(cell: string, isSurname = false): string {
  const text = cell
    .slice(0, 500)
    .normalize('NFC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(NUMBERING, '')
    .replace(TAIL, '')
    .replace(/[ ,;*]+$/, '');
  if (!NAME.test(text)) return '';
  // "SILVA, Ana" has its surname first, and each part in its own case.
  const parts = text.split(/ ?, ?/).reverse();
  return parts.length > 2
    ? ''
    : parts.map((part, index) => inTitleCase(part, isSurname || index > 0)).join(' ');
}
