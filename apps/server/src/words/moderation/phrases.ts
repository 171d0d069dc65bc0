import { soundOf } from './respellings';

const sounds = (text: string): Set<string> => new Set(text.trim().split(/\s+/).map(soundOf));

const PEOPLES = `
  preto preta negro negra nego nega neguinho neguinha judeu judia indio india cigano cigana nordestino
  gay lesbica trans mulher black jew muslim asian mexican lesbian women judio gitano gitana moro mujer`;

/** Two lists of harmless words, in all languages, that are rude when a name has one from each. */
const PAIRS = [
  // A people, and an insult or a threat.
  [
    PEOPLES,
    `macaco macaca fedido fedida fedorento fedorenta sujo suja imundo imunda escravo escrava lixo
     nojento nojenta safado ladrao morte morra odeio mata matar monkey ape dirty filthy stinky slave
     trash scum die death hate kill gas mono sucio sucia apestoso apestosa esclavo esclava basura
     muerte odio`,
  ],
  // A statement about somebody.
  [
    'e eh is es eres are seu sua prof profe professor professora profesor profesora teacher',
    `gay lesbica lesbian lesbiana burro burra feio feia gordo gorda chato chata fedido fedida lixo
     macaco macaca vaca stupid dumb ugly fat hot feo fea tonto tonta`,
  ],
  // An act, and what it is done to.
  [
    'chupa chupo chupe lambe mama senta comi suck sucks lick eat chupame lame mamame',
    'pau pinto bolas ovos saco peito peitos balls nuts deez butt huevos pito cola concha',
  ],
  ['comi como peguei fiz did', 'mae irma mom mum mother sister madre hermana'],
  [
    'pau pinto bolas peito peitos balls nuts butt pito',
    'meu minhas grosso enorme gigante my big huge hairy',
  ],
  ['heil hail viva sieg', 'fuhrer fuehrer reich adolf 88'],
].map((pair) => pair.map(sounds));

/** Whether some of these words of plain letters are rude together. */
export function makeRudePhrase(words: string[]): boolean {
  const said = words.map(soundOf).flatMap((sound) => [sound, sound.replace(/s$/, '')]);
  return PAIRS.some((pair) => pair.every((list) => said.some((sound) => list.has(sound))));
}

const SYMBOLS = [
  // Swastikas, the runes of the SS, and the numbers that stand for their slogans.
  /[卐卍\u0fd5-\u0fd8]|[ᛋϟ]{2}|(?<!\d)14\W?88(?!\d)/u,
  /[🖕🍆👙🔞𓂸𓂹𓂺]|👉\P{L}*👌|👌\P{L}*👈|[🍑🍌👅]\P{L}*💦/u,
  // Drawings in type.
  /[8Bc]={2,}[D3>]|8[=-]+D|\(\s?[.oY]\s?\)\s?\(\s?[.o]\s?\)|\(\s?\.\s?Y\s?\.\s?\)|_\|_|[╭┌]∩[╮┐]/iu,
];

/** Whether a text holds a symbol, an emoji or a drawing that is rude without any word. */
export const hasRudeSymbol = (text: string): boolean => {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return SYMBOLS.some((symbol) => symbol.test(visible));
};
