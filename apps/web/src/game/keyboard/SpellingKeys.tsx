import { accentedLetters, foldLetter, keyboardRows, type Language } from '@letreiro/core';
import { memo, useEffect, useEffectEvent, useState } from 'react';
import { useHelpTexts } from '../../texts/help';
import { useSpellingTexts } from '../../texts/spelling';
import { toast } from '../../ui/toasts/toast';
import { ComposingField } from './ComposingField';
import { Key, Keys, type KeysProps } from './Keys';

const PER_ROW = 10;

/** The rows of letters, and the rows of accents that take turns above them. */
function layoutOf(language: Language) {
  const { usual, rare } = accentedLetters(language);
  const [top = '', middle = '', bottom = ''] = keyboardRows(language);
  // Ç stands after L, where a Brazilian keyboard has it.
  const cedilla = usual.includes('ç') ? 'ç' : '';
  const rareRows = rare.join('').match(new RegExp(`.{1,${PER_ROW}}`, 'g')) ?? [];
  return {
    letters: [top, middle + cedilla, bottom],
    accents: [usual.join('').replace(cedilla, ''), ...rareRows],
  };
}

/** The keyboard of a room where accents count. Each accented letter is one key, and one tap. */
export default memo(function SpellingKeys(props: KeysProps) {
  const { language, rows, draftRef } = props;
  const text = useSpellingTexts();
  const { marks } = useHelpTexts();
  const [turns, setTurns] = useState(0);
  const { letters, accents } = layoutOf(language);

  const hasNear = rows.some((row) => row.marks.join().includes('n'));
  const explainNear = useEffectEvent(() => toast(marks.n));
  useEffect(() => {
    if (hasNear) explainNear();
  }, [hasNear]);

  function typeAll(typed: string) {
    for (const letter of typed.normalize('NFC').toLowerCase())
      if (foldLetter(letter, language)) draftRef.current.type(letter);
  }

  return (
    <>
      <Keys
        {...props}
        layout={[accents[turns % accents.length] ?? '', ...letters]}
        moreKey={
          <Key data-key="more" aria-label={text.moreAccents} onClick={() => setTurns(turns + 1)}>
            …
          </Key>
        }
      />
      <ComposingField label={text.typeHere} onText={typeAll} />
    </>
  );
});
