import type { Language } from '../languages';
import type { HardWord } from '../protocol/clubs';
import type { MatchHeading, WordResult } from './events';
import { countedIn, type Column } from './season';

const MOST_WORDS = 50;
const MOST_MISSPELLINGS = 5;

/** A season has tens of thousands of results, so this keeps little: the rest is for the hardest alone. */
interface Tally extends Pick<HardWord, 'word' | 'language' | 'playedBy' | 'missedBy'> {
  /** By a member's number, whether they missed it the last time. */
  missed: (boolean | undefined)[];
  /** Where it was played, oldest first. */
  matches: MatchHeading[];
  /** Its results that have wrong spellings. */
  misspelt: WordResult[];
}

const newTally = (word: string, language: Language): Tally => ({
  word,
  language,
  playedBy: 0,
  missedBy: 0,
  missed: [],
  matches: [],
  misspelt: [],
});

function add(tally: Tally, member: number, from: MatchHeading, result: WordResult): void {
  const before = tally.missed[member];
  const missed = result[1] === 0;
  tally.missed[member] = missed;
  tally.playedBy += Number(before === undefined);
  tally.missedBy += Number(missed) - Number(before ?? false);
  if (tally.matches.at(-1) !== from) tally.matches.push(from);
  if (result.length > 2) tally.misspelt.push(result);
}

function hardWord({ word, language, playedBy, missedBy, matches, misspelt }: Tally): HardWord {
  const listed = matches.map(({ words }) => words.find((entry) => entry.word === word)).reverse();
  const last = matches.at(-1);
  const counts = new Map<string, number>();
  for (const [, , ...spellings] of misspelt)
    for (const spelling of spellings) counts.set(spelling, (counts.get(spelling) ?? 0) + 1);
  return {
    word,
    language,
    clue: listed.find((entry) => entry?.clue)?.clue,
    picture: listed.find((entry) => entry?.picture)?.picture,
    accentsCount: last?.accentsCount,
    firstLetter: last?.firstLetter,
    readAloud: last?.readAloud,
    dictation: last?.dictation,
    playedBy,
    missedBy,
    misspellings: [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_MISSPELLINGS)
      .map(([spelling]) => spelling),
  };
}

/** The words that members missed the last time that they met them, the most missed first. */
export function hardWordsOf(columns: Column[]): HardWord[] {
  const numbers = new Map<string, number>();
  const byLanguage = new Map<Language, Map<string, Tally>>();
  for (const column of columns) {
    const { language } = column.match;
    const tallies = byLanguage.get(language) ?? new Map<string, Tally>();
    byLanguage.set(language, tallies);
    for (const [member, { from, seat }] of countedIn(column)) {
      const number = numbers.get(member) ?? numbers.size;
      numbers.set(member, number);
      for (const result of seat.words) {
        const word = result[0];
        let tally = tallies.get(word);
        if (!tally) tallies.set(word, (tally = newTally(word, language)));
        add(tally, number, from, result);
      }
    }
  }
  return [...byLanguage.values()]
    .flatMap((tallies) => [...tallies.values()])
    .filter(({ missedBy }) => missedBy > 0)
    .sort((a, b) => b.missedBy - a.missedBy || a.playedBy - b.playedBy)
    .slice(0, MOST_WORDS)
    .map(hardWord);
}
