import { DomUtils, parseDocument } from 'htmlparser2';

/** Only the tags that flashcards use, so that "<nome>" and "a < b > c" stay as they are. */
const BREAKING_TAG = /<\/?(?:br|div|p|li|[ou]l|hr|img|h\d)(?:\s[^<>]*)?\/?>/gi;
const INLINE_TAG =
  /<\/?(?:[abisu]|em|strong|span|font|su[bp]|mark|small|code)(?:\s[^<>]*=[^<>]*)?>/gi;

/** Without Markdown's bold and code marks, which may enclose the separator: "**Raiz:** prende". */
export const withoutEmphasis = (text: string): string =>
  text.replace(/(?<!\w)(\*\*|`)(?=\S)([^*`]{1,300})\1/g, '$2');

/** A cell's text without the HTML, Markdown and Anki marks in it. */
export const withoutMarkup = (cell: string): string =>
  withoutEmphasis(cell)
    .replace(BREAKING_TAG, ' ')
    .replace(INLINE_TAG, '')
    .replace(/\[sound:[^\]]*\]/g, ' ')
    .replace(/\{\{c\d+::([^:}]*)[^}]*\}\}/g, '$1')
    .replace(/\[([^[\]]+)\]\(https?:[^)]*\)/g, '$1')
    .replace(
      /(?<![\p{L}\p{N}*_])(__|~~|[*_])(?=\p{L})([^*_~]*[^\s*_~])\1(?![\p{L}\p{N}*_])/gu,
      '$2',
    )
    .replace(/&#?\w{2,8};/g, (entity) => DomUtils.textContent(parseDocument(entity)));
