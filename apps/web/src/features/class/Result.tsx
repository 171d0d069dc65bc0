import type { MemberResult } from '@letreiro/core';
import { usePupilTexts } from '../../texts/pupil';

/** Words solved out of words dealt, crossed out if they do not count. An absence is a blank. */
export function Result({ result, leftOut }: { result?: MemberResult; leftOut: boolean }) {
  const text = usePupilTexts();
  if (!result) return <span className="visually-hidden">{text.absent}</span>;
  const score = `${result.solved}/${result.words}`;
  const counts = !leftOut && !result.struck;
  return (
    <>
      {counts ? score : <s>{score}</s>}
      {!counts && <small>{text.notCounted}</small>}
      {result.madeUp && <small>{text.madeUp}</small>}
    </>
  );
}
