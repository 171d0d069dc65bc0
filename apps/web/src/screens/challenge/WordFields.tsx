import { LIMITS, type Language } from '@letreiro/core';
import { Fragment } from 'react';
import { takeFocus } from '../../platform/take-focus';
import { useChallengeTexts } from '../../texts/challenge';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { BLANK, faultOf, filled, type TypedWord } from './sent-words';

const MOST_WORDS = 10;

interface Props {
  rows: TypedWord[];
  language: Language;
  showsFaults: boolean;
  onChange: (rows: TypedWord[]) => void;
}

/** The sender's own words, each with its clue. */
export function WordFields({ rows, language, showsFaults, onChange }: Props) {
  const text = useChallengeTexts();
  const { shortestWord, longestWord, clueLength } = LIMITS;
  const checked = showsFaults ? filled(rows) : [];
  const fields = rows.map((row, index) => {
    const fault = checked.includes(row) && faultOf(row, language);
    const change = (typed: Partial<TypedWord>) =>
      onChange(rows.map((other, at) => (at === index ? { ...row, ...typed } : other)));
    return (
      <Fragment key={index}>
        <Field
          label={index === 0 ? text.word : text.laterWord(index + 1)}
          hint={index === 0 && text.wordHint}
          error={fault === 'word' && text.badWord(shortestWord, longestWord)}
          value={row.word}
          maxLength={longestWord * 4}
          autoComplete="off"
          autoCapitalize="characters"
          ref={index > 0 ? takeFocus : undefined}
          onChange={(event) => change({ word: event.target.value })}
        />
        <Field
          label={index === 0 ? text.clue : text.laterClue(index + 1)}
          error={fault === 'clue' && text.givenAway}
          value={row.clue}
          maxLength={clueLength}
          autoComplete="off"
          onChange={(event) => change({ clue: event.target.value })}
        />
      </Fragment>
    );
  });
  return (
    <>
      {fields}
      {rows.length < MOST_WORDS && (
        <Button variant="quiet" icon="plus" onClick={() => onChange([...rows, { ...BLANK }])}>
          {text.addWord}
        </Button>
      )}
    </>
  );
}
