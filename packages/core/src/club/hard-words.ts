import type { HardWord } from '../protocol/clubs';
import { countedIn, type Column } from './season';

const MOST_WORDS = 50;
const MOST_MISSPELLINGS = 5;

interface Tally extends Pick<HardWord, 'word' | 'clue' | 'picture' | 'language'> {
  /** By member, whether they missed it the last time. */
  missed: Map<string, boolean>;
  misspellings: Map<string, number>;
}

function hardWord({ missed, misspellings, ...word }: Tally): HardWord {
  return {
    ...word,
    playedBy: missed.size,
    missedBy: [...missed.values()].filter(Boolean).length,
    misspellings: [...misspellings]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_MISSPELLINGS)
      .map(([spelling]) => spelling),
  };
}

/** The words that members missed the last time that they met them, the most missed first. */
export function hardWordsOf(columns: Column[]): HardWord[] {
  const tallies = new Map<string, Tally>();
  for (const column of columns) {
    const { language } = column.match;
    const met = new Map<string, Tally>();
    for (const [member, { from, seat }] of countedIn(column)) {
      for (const [word, tries, ...misspellings] of seat.words) {
        let tally = met.get(word);
        if (!tally) {
          const key = `${language} ${word}`;
          tally = tallies.get(key) ?? {
            word,
            language,
            missed: new Map(),
            misspellings: new Map(),
          };
          const listed = from.words.find((entry) => entry.word === word);
          tally.clue = listed?.clue ?? tally.clue;
          tally.picture = listed?.picture ?? tally.picture;
          tallies.set(key, tally);
          met.set(word, tally);
        }
        tally.missed.set(member, tries === 0);
        for (const spelling of misspellings)
          tally.misspellings.set(spelling, (tally.misspellings.get(spelling) ?? 0) + 1);
      }
    }
  }
  return [...tallies.values()]
    .map(hardWord)
    .filter(({ missedBy }) => missedBy > 0)
    .sort((a, b) => b.missedBy - a.missedBy || a.playedBy - b.playedBy)
    .slice(0, MOST_WORDS);
}
