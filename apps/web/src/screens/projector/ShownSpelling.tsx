import {
  gapsOf,
  lettersOf,
  markSpelling,
  plainMarks,
  toMarks,
  type RoomInfo,
} from '@letreiro/core';
import { useCommonTexts } from '../../texts/common';
import { useSpellingTexts } from '../../texts/spelling';
import { spellMarks } from '../../ui/tiles/spell-marks';
import { Tile } from '../../ui/tiles/Tile';
import styles from './ShownSpelling.module.css';

interface LineProps {
  caption: string;
  word: string;
  marks: string;
  /** The tiles that a gap stands before. */
  gaps: number[];
}

function Line({ caption, word, marks, gaps }: LineProps) {
  const names = useCommonTexts().board.marks;
  return (
    <figure>
      <figcaption>{caption}</figcaption>
      <div role="img" aria-label={`${word}: ${spellMarks(word, marks, names)}`}>
        {toMarks(marks).map((mark, at) => (
          <span key={at} data-gap={gaps.includes(at)}>
            <Tile letter={lettersOf(word)[at]} mark={mark} />
          </span>
        ))}
      </div>
    </figure>
  );
}

/** The wrong spelling that the teacher has picked, over the stage and letter for letter with the right one. */
export function ShownSpelling({ room: { shownSpelling, settings } }: { room: RoomInfo }) {
  const text = useSpellingTexts().shown;
  if (!shownSpelling) return null;
  const { word, answer } = shownSpelling;
  const marks = markSpelling(word, answer, settings.language);
  const gaps = gapsOf(answer).map(({ before }) => before);
  return (
    <section
      className={styles.shown}
      style={{ '--length': marks.length + gaps.length / 2 }}
      aria-label={text.title}
    >
      <h2>{text.title}</h2>
      <Line
        caption={`✕ ${text.wrong}`}
        {...{ word, gaps }}
        marks={settings.accents === 'count' ? marks : plainMarks(marks)}
      />
      <Line
        caption={`✓ ${text.right}`}
        word={answer}
        gaps={gaps}
        marks={'c'.repeat(marks.length)}
      />
    </section>
  );
}
