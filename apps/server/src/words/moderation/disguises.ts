/** Cyrillic, Greek, small capitals and other letters that pass for Latin ones. */
const LOOK_ALIKES = {
  a: 'аαɑᴀ',
  b: 'вьβʙ',
  c: 'сςϲᴄ¢©',
  d: 'ԁđðᴅ',
  e: 'еεєᴇ€',
  f: 'ꜰƒ',
  g: 'ɡɢ',
  h: 'нһʜ',
  i: 'іιıɪ',
  j: 'јᴊ',
  k: 'кκᴋ',
  l: 'łʟ',
  m: 'мᴍ',
  n: 'пηɴ',
  o: 'оοøσᴏ',
  p: 'рρᴘ',
  r: 'гяʀ®',
  s: 'ѕꜱ',
  t: 'тτᴛ',
  u: 'υμцսᴜ',
  v: 'νᴠ',
  w: 'шωᴡ',
  x: 'хχ×',
  y: 'уγʏ',
  z: 'ᴢ',
};

/** Where the runs of A to Z begin that Unicode does not decompose: filled circles, filled squares, flags. */
const BOXED_ALPHABETS = [0x1f150, 0x1f170, 0x1f1e6];

const LATIN = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([letter, others]) =>
    [...others].map((other) => [other, letter] as const),
  ),
);
for (const first of BOXED_ALPHABETS) {
  Array.from('abcdefghijklmnopqrstuvwxyz').forEach((letter, place) => {
    LATIN.set(String.fromCodePoint(first + place), letter);
  });
}

/** What is typed for a letter. These stay in the text, as a digit may also be just a digit. */
const STAND_INS: Record<string, string> = {
  a: '4@*',
  b: '8',
  e: '3&*',
  g: '69',
  i: '1!|*',
  l: '1|',
  o: '0@*',
  s: '5$',
  t: '7+',
  u: 'v*',
};

const LONE_LETTERS = /(?<![a-z\d@$])[a-z\d@$](?:[^a-z\d@$*!]+[a-z\d@$](?![a-z\d@$])){2,}/g;

/** The text in lower-case Latin letters, without accents, invisible characters or s p a c i n g. */
export function unmask(text: string): string {
  const visible = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
  return [...visible]
    .map((character) => LATIN.get(character) ?? character)
    .join('')
    .replace(LONE_LETTERS, (run) => run.replace(/[^a-z\d@$]/g, ''))
    .replace(/(.)\1{2,}/g, '$1$1');
}

/** In a short word these would turn surnames rude (Kuntz, Dyck, Kula), so only long words get them. */
const SOUND_ALIKES: Record<string, string> = { c: 'k', i: 'y', s: 'z' };

function lettersPattern(word: string): string[] {
  return [...word].map((letter) => {
    const soundAlike = word.length > 4 ? SOUND_ALIKES[letter] : '';
    return `[${letter}${STAND_INS[letter] ?? ''}${soundAlike ?? ''}]{1,4}`;
  });
}

/** A pattern for any of the words with stand-ins and repeats, and with `gap` between its letters. */
export const disguised = (words: string[], gap = ''): string =>
  `(?:${words.map((word) => lettersPattern(word).join(gap)).join('|')})`;
