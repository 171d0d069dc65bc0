import type { RoomView } from '../views/view';
import type { Change, LeanChange, LeanUpdate, RowChange, Update } from './messages';

/** Stands in a list of spellings for one that is not shown. */
export const MASKED = '?';

/** An id is digits and small letters, so marks in capitals need no separator. */
const ROW = /([\da-z]+)([A-Z,]+)(?:\((\S+) ([^)]+)\))?/g;

const rowsIn = (text: string): RowChange[] =>
  [...text.matchAll(ROW)].map(([, id = '', marks = '', points, timeMs]) =>
    points === undefined
      ? [id, marks.toLowerCase()]
      : [id, marks.toLowerCase(), Number(points), Number(timeMs)],
  );

const spellingsIn = (text: string) =>
  text === '' ? [] : text.split(',').map((word) => (word === MASKED ? null : word));

const withoutSettings = ({ settings, ...room }: Extract<Change, { kind: 'room' }>['room']) => room;

/** The update that a lean one stands for, given the view that it follows. */
export function expandUpdate(view: RoomView, [from, to, ...lean]: LeanUpdate): Update {
  let room = withoutSettings(view.room);
  function expand(change: LeanChange): Change[] {
    if (typeof change === 'string') return rowsIn(change);
    if (change.kind === 'spelt') {
      const words = Object.entries(change.words).map(
        ([id, text]) => [id, spellingsIn(text)] as const,
      );
      return [{ kind: 'revealed', words: Object.fromEntries(words) }];
    }
    if (change.kind === 'room') room = withoutSettings(change.room);
    if (change.kind !== 'room-part') return [change];
    const unset = Object.fromEntries((change.unset ?? []).map((field) => [field, undefined]));
    room = { ...room, ...unset, ...change.room };
    return [{ kind: 'room', room }];
  }
  return { from, to, changes: lean.flatMap(expand) };
}
