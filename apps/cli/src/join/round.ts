import { definitionUrl, hasOwnPace, isOwnPaceMatch, type RoomView } from '@letreiro/core';
import { MESSAGES } from '../play/messages';
import { printable } from '../terminal/printable';
import { drawTile } from '../terminal/tiles';
import { textFor } from './messages';

export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Which round this seat is on, and how long its word is. */
export function drawRoundTitle(view: RoomView): string {
  const { room, me } = view;
  const text = textFor(view);
  const play = room.phase === 'countdown' ? null : me?.play;
  const number = (play?.round ?? room.round) - room.firstRound + 1;
  const rounds = room.lastRound - room.firstRound + 1;
  const title = hasOwnPace(room.settings.mode) ? text.word(number) : text.round(number, rounds);
  return `${title} · ${text.letters((play ?? room).prompt.length)}`;
}

/** Where accents count, a line that says so and shows the near mark. */
export function drawAccentRule({ room: { settings } }: RoomView, colour: boolean): string[] {
  if (settings.accents !== 'count') return [];
  const { accentsCount, marks } = MESSAGES[settings.language];
  return [`${accentsCount} ${drawTile('a', 'n', colour)} ${marks.n}`];
}

export function drawClues(view: RoomView): string[] {
  const text = textFor(view);
  const { clues, cipherKey, pictures = [], letters, length } = (view.me?.play ?? view.room).prompt;
  const key = cipherKey === undefined ? [] : [text.cipherKey(cipherKey)];
  const blanks = Array<string>(length).fill('_');
  for (const { at, letter } of letters ?? []) blanks[at] = letter.toUpperCase();
  const hints = [...pictures, ...clues, ...(letters ? [blanks.join(' ')] : [])];
  return [...hints.map((hint) => text.clue(printable(hint))), ...key];
}

/** The answers that this seat has just played; at its own pace, the whole sequence. */
export function drawAnswers(view: RoomView): string[] {
  const { room, me } = view;
  const { mode, language } = room.settings;
  const isSequence = hasOwnPace(mode) || isOwnPaceMatch(room.settings);
  const played = me?.history.filter(({ round }) => isSequence || round === room.round) ?? [];
  const answers = (played.length > 0 ? played : room.reveal).flatMap((round) => round.answers);
  const [only, ...others] = answers;
  if (only === undefined) return [];
  const told = textFor(view).answers(answers.length, printable(answers.join(', ').toUpperCase()));
  const notes = room.reveal.some(({ interrupted }) => interrupted)
    ? [textFor(view).interrupted]
    : [];
  return [told, ...notes, ...(others.length > 0 ? [] : [definitionUrl(only, language)])];
}
