import { describe, expect, test } from 'vitest';
import { HOST, lexicon, match, SPECTATOR, Table } from '../../test/table';
import { DEFAULT_SETTINGS, reconcile } from '..';
import { resolveSetup } from '.';

const words = [{ word: 'água-viva', clue: 'Queima', picture: '🌊' }, { word: 'pé' }];
const lesson = { kind: 'classroom', words };

/** The word as an actor is shown it, with a dot for each letter that is not given. */
function given(table, actor) {
  const { me, room } = table.view(actor);
  const { length, letters = [] } = (me?.play ?? room).prompt;
  return Array.from(
    { length },
    (_, place) => letters.find(({ at }) => at === place)?.letter ?? '.',
  ).join('');
}

test('the picture and the first letter come when the round opens, and not before', () => {
  const [table, ana] = match({ ...lesson, firstLetter: true, countdownSeconds: 3 }, 'Ana');
  expect(given(table, SPECTATOR)).toBe('........');
  expect(table.view().room.prompt.pictures).toBeUndefined();
  table.wait(3);
  expect(given(table, ana)).toBe('á.......');
  expect(table.view(ana).me.play.prompt.pictures).toEqual(['🌊']);
});

test('the picture stays beside its word when that is revealed', () => {
  const [table] = match(lesson, 'Ana');
  table.host('end');
  expect(table.view().room.reveal).toMatchObject([{ answers: ['água-viva'], pictures: ['🌊'] }]);
});

test('under a cipher the picture comes with the key', () => {
  const [table] = match({ ...lesson, cipher: true, roundSeconds: 60 }, 'Ana');
  expect(table.view().room.prompt.pictures).toBeUndefined();
  table.wait(30);
  expect(table.view().room.prompt.pictures).toEqual(['🌊']);
});

describe('a revealed letter', () => {
  test('for one pupil is one that they have not found, and nobody else hears of it', () => {
    const [table, ana, bia] = match(lesson, 'Ana', 'Bia');
    table.guess(ana, 'agxxxxxx');
    const [own, other] = [table.follow(ana), table.follow(bia)];
    table.host('reveal-letter', { playerId: ana.seat });
    expect(own.view.me.play.prompt.letters).toEqual([{ at: 2, letter: 'u' }]);
    expect(JSON.stringify(other.heard)).not.toContain('"letter"');
    expect(given(table, SPECTATOR)).toBe('........');
  });

  test('for all is on the projector, reaches a latecomer, and ends with the round', () => {
    const [table, ana, bia] = match({ ...lesson, firstLetter: true }, 'Ana', 'Bia');
    table.host('reveal-letter', { playerId: ana.seat });
    table.host('reveal-letter');
    const caio = table.sit('Caio');
    table.host('admit', { playerId: caio.seat });
    for (const actor of [ana, bia, caio, SPECTATOR]) expect(given(table, actor)).toBe('ág......');
    expect([...table.room.match.cards.values()].map(({ play }) => play.shown)).toEqual([
      [1],
      [1],
      [1],
    ]);
    table.host('end');
    table.host('next');
    expect(table.host('reveal-letter', { round: 1 }).error.code).toBe('round-closed');
    expect(given(table, ana)).toBe('p.');
  });

  test("comes from each pupil's own word where words differ, and stays off the projector", () => {
    const [table, ana, bia] = match({ ...lesson, ownWords: true, rounds: 1 }, 'Ana', 'Bia');
    table.host('reveal-letter');
    expect([given(table, ana), given(table, bia)].sort()).toEqual(['p.', 'á.......']);
    expect(table.view().room.prompt.letters).toBeUndefined();
  });

  test('in a sprint is for the word at hand alone', () => {
    const [table, ana] = match({ ...lesson, mode: 'sprint' }, 'Ana');
    table.host('reveal-letter');
    table.guess(ana, 'aguaviva');
    expect(given(table, ana)).toBe('..');
  });

  test('on a shared board passes over what any team has found', () => {
    const [table] = match({ ...lesson, sharedBoard: true, teams: 2 });
    table.guess(HOST, 'axxxxxxx');
    table.host('reveal-letter');
    expect(given(table, SPECTATOR)).toBe('.g......');
  });

  test('is never the last, nor for a pupil who has finished', () => {
    const [table, ana, bia] = match({ kind: 'classroom', words: ['pé'] }, 'Ana', 'Bia');
    table.guess(bia, 'pe');
    expect(table.host('reveal-letter', { playerId: bia.seat }).error.code).toBe('round-closed');
    expect(table.host('reveal-letter').ok).toBe(true);
    for (const playerId of [undefined, ana.seat]) {
      expect(table.host('reveal-letter', { playerId }).error.code).toBe('no-letter-left');
    }
  });

  test('needs a single board', () => {
    const [table] = match({ kind: 'classroom', boards: 2 }, 'Ana');
    expect(table.host('reveal-letter').error.code).toBe('forbidden');
  });
});

describe('dictation', () => {
  test('sends the word to the teacher alone', () => {
    const table = new Table({ ...lesson, dictation: true });
    const followers = [HOST, table.sit('Ana'), SPECTATOR].map((actor) => table.follow(actor));
    table.host('start');
    expect(followers.map(({ heard }) => JSON.stringify(heard).includes('viva'))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    [{ kind: 'homework', closesAt: 2_000_000 }, 'dictation-needs-lesson'],
    [{ kind: 'friends' }, 'dictation-needs-lesson'],
    [{ mode: 'sprint' }, 'dictation-needs-one-word'],
    [{ ownWords: true, rounds: 1 }, 'dictation-needs-one-word'],
  ])('is refused with %j', (settings, conflict) => {
    const { error } = resolveSetup({ ...lesson, dictation: true, ...settings }, lexicon);
    expect(error.conflict).toBe(conflict);
  });

  test('gives way to a sprint in a form, and a sprint to it', () => {
    const classroom = { ...DEFAULT_SETTINGS, kind: 'classroom' };
    expect(reconcile({ ...classroom, dictation: true }, { mode: 'sprint' }).dictation).toBe(false);
    expect(reconcile({ ...classroom, mode: 'sprint' }, { dictation: true }).mode).toBe('race');
  });
});
