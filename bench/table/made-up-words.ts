const ONSETS = 'b c d f g j l m n p r s t v x z br ch cr lh nh pl tr ç'.split(' ');
const VOWELS = [...'aaaaaaeeeeeiiiiooooouuu'.repeat(2), ...'áãéêíóú'];
const CODAS = ['', '', '', '', 's', 'r', 'm', 'l'];

/** Picks items by a fixed sequence (Park and Miller's), so that every run has the same input. */
export function seededPicker(): <Item>(items: readonly Item[]) => Item {
  let state = 1;
  return (items) => {
    state = (state * 48_271) % 2_147_483_647;
    const item = items[state % items.length];
    if (item === undefined) throw new RangeError('There is nothing to pick from.');
    return item;
  };
}

/** Words that look Portuguese, of two to five syllables: about one in ten has five letters. */
export function madeUpWords(count: number): string[] {
  const pick = seededPicker();
  const syllable = () => pick(ONSETS) + pick(VOWELS) + pick(CODAS);
  const word = () => Array.from({ length: pick([2, 3, 4, 5]) }, syllable).join('');
  return Array.from({ length: count }, word);
}
