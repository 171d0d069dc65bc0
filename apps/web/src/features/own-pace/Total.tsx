import type { RoomView } from '@letreiro/core';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Headline } from '../results/Headline';
import { finishedWords } from './OwnWords';

/** The heading of a seat that has nothing more to play. */
export function Total({ view }: { view: RoomView }) {
  const text = useOwnPaceTexts();
  const words = finishedWords(view.me);
  const solved = words.filter(({ result }) => result.solved).length;
  return <Headline title={words.length > 0 ? text.total(solved, words.length) : text.notPlayed} />;
}
