import { comparedLetters, markSpelling } from '../../accents';
import { hasTeacher } from '../../kinds';
import { hasDictionary } from '../../languages';
import { lettersOf, toKey, toSpelling } from '../../letters';
import { LIMITS } from '../../limits';
import { isSolved, markGuess } from '../../marks';
import { pointsFor, solvesAll } from '../../points';
import type { CommandOf } from '../../schemas/commands';
import { triesFor, type PublicSettings } from '../../settings';
import { brokenAccentHints, brokenHints } from '../../strictness';
import { elapsedMs, timeLeft } from '../clock';
import type { Actor, Context } from '../context';
import type { Row, RoomEvent } from '../events';
import { closePlays, dealNext, resultFor } from '../rounds';
import { boardRows, finishedWith, guesserFor } from '../shared-board';
import { playOf, type Match, type Play, type Room } from '../state';
import { accept, reject, type Decision } from './decision';

interface OpenPlay {
  match: Match;
  seat: string;
  play: Play;
  /** The rows on the board: the seat's own, or every team's on a shared board. */
  earlier: Row[];
}

/** Runs `decide` on the open play that a command is for. */
function onOpenPlay(room: Room, actor: Actor, round: number, decide: (open: OpenPlay) => Decision) {
  const { match } = room;
  const seat = match && guesserFor(room, match, actor);
  if (!seat || !match.round.playing.has(seat)) return reject('round-closed');
  const play = playOf(match, seat);
  if (play.round !== round) return reject('round-closed');
  if (match.round.pausedAt !== null) return reject('paused');
  return decide({ match, seat, play, earlier: boardRows(match, play) });
}

/** A refused spelling is kept for the teacher, once and up to a limit. */
function noteRefusal({ seat, play }: OpenPlay, word: string): RoomEvent[] {
  const keep = play.refused.length < LIMITS.refusedSpellings && !play.refused.includes(word);
  return keep ? [{ type: 'guess-refused', seat, word }] : [];
}

/** The events of an accepted row: the row, and whatever its finishing the word sets off. */
function addRow(
  room: Room,
  { match, seat, play, earlier }: OpenPlay,
  row: Row,
  now: number,
): RoomEvent[] {
  const rows = [...play.rows, row].map(({ marks }) => marks);
  const triesLeft = triesFor(room.settings.boards) - earlier.length - 1;
  if (triesLeft > 0 && !solvesAll(rows)) return [{ type: 'guessed', seat, row }];

  const points = pointsFor(rows, triesLeft, timeLeft(match, seat, now));
  const result = resultFor(match, seat, { rows, points, ms: row.ms });
  return [
    { type: 'guessed', seat, row, result },
    ...closePlays(match, finishedWith(match, seat), now),
    ...dealNext(match, seat, now),
  ];
}

/** The first hint of the earlier rows that a guess breaks, given its key and its compared letters. */
function brokenHint(key: string, letters: string, earlier: Row[], settings: PublicSettings) {
  const { strictness, accents } = settings;
  const hinted = (of: (row: Row) => string) =>
    earlier.map((row) => ({ key: of(row), marks: row.marks[0] ?? '' }));
  const [spelt, plain] = [hinted(({ word }) => word), hinted((row) => row.key)];
  const [ofAccent] = accents === 'count' ? brokenAccentHints(letters, spelt, strictness) : [];
  return ofAccent ?? brokenHints(key, plain, strictness)[0];
}

/** Checks a guess and marks it. A refusal costs no try. */
export function guess(room: Room, command: CommandOf<'guess'>, actor: Actor, context: Context) {
  return onOpenPlay(room, actor, command.round, (open) => {
    const { settings } = room;
    const { kind, language, anyGuess, sharedBoard } = settings;
    const accentsCount = settings.accents === 'count';
    const { answers, keys } = open.play.puzzle;
    const length = keys[0]?.length ?? 0;
    const key = toKey(command.word, language);
    const typed = key ?? lettersOf(toSpelling(command.word));
    if (typed.length !== length) return reject({ code: 'wrong-length', length });
    const letters = comparedLetters(command.word, settings);
    if (key === null || letters === null) return reject('not-a-word');
    const isSame = (word = '') => comparedLetters(word, settings) === letters;
    const isRepeat = (row: Row) => row.key === key && isSame(row.word);
    if (open.earlier.some(isRepeat)) return reject('already-guessed');

    // Hints come first: a free refusal must not tell whether a word is on the host's list.
    const hint = brokenHint(key, letters, open.earlier, settings);
    if (hint) return reject({ code: 'breaks-hint', hint });

    const spelling = context.lexicon.spelling(key, language);
    const won = answers.find((answer, board) => keys[board] === key && isSame(answer));
    const listed = keys.includes(key) || room.listKeys.has(key);
    const isVouched = spelling !== undefined || listed || room.acceptedKeys.has(key);
    const takesAny = anyGuess || !hasDictionary(length);
    if (!isVouched && !takesAny) return reject('not-a-word', noteRefusal(open, letters));

    const before = open.earlier.at(-1)?.marks;
    const isDone = (board: number) => before?.[board] === '' || isSolved(before?.[board] ?? '');
    const marksOn = (board: number) =>
      accentsCount
        ? markSpelling(letters, answers[board] ?? '', language)
        : markGuess(key, keys[board] ?? '');
    const row: Row = {
      key,
      // A list's spelling would give its accents away, so only a win shows it.
      word: won ?? (accentsCount ? letters : (spelling ?? key)),
      marks: keys.map((_, board) => (isDone(board) ? '' : marksOn(board))),
      ms: elapsedMs(open.match, context.now),
    };
    if (!listed && context.lexicon.isRudeGuess(key, language)) row.rude = true;
    // An accent can make a rude word of a harmless one, so where they count they need vouching too.
    const isKnown = accentsCount
      ? won !== undefined ||
        isSame(spelling) ||
        (room.acceptedKeys.has(key) && letters === key) ||
        (listed && room.list.some(({ word }) => isSame(word)))
      : isVouched;
    // No filter knows every spelling that a class can invent. A shared board is the teacher's typing.
    if (!isKnown && hasTeacher(kind) && !sharedBoard) row.unvouched = true;
    const reply = { row: open.earlier.length, word: row.word, marks: row.marks };
    return accept(addRow(room, open, row, context.now), reply);
  });
}

/** Ends a seat's word with the points that its rows have earned. */
export function giveUp(room: Room, round: number, actor: Actor, now: number): Decision {
  return onOpenPlay(room, actor, round, ({ match, seat }) =>
    accept([...closePlays(match, [seat], now), ...dealNext(match, seat, now)]),
  );
}
