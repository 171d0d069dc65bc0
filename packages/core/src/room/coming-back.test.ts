// Where absence, removal and added time meet.
import { describe, expect, test } from 'vitest';
import { match, Table } from '../../test/table';

const words = ['corda', 'termo', 'porta'];
const friends = (settings, ...names) => match({ words, adaptivePace: true, ...settings }, ...names);

/** A class whose clock has just run out for all but Ana, who has two more minutes. */
function inOvertime(before) {
  const [table, ana, bia] = friends({ kind: 'classroom' }, 'Ana', 'Bia');
  table.host('add-time', { seconds: 120, playerId: ana.seat });
  before?.(table, bia);
  table.wait(180);
  return [table, bia];
}

test('a friend who leaves a sprint and comes back goes on with the next word', () => {
  const [table, , bia] = friends({ mode: 'sprint' }, 'Ana', 'Bia');
  const follower = table.follow(bia);
  table.guess(bia, 'cabra');
  table.send(bia, 'leave');
  table.send(bia, 'rejoin');
  table.send(bia, 'rejoin');
  table.guess(bia, 'termo');
  expect(table.player(bia).score).toMatchObject({ solved: 1, guesses: 2 });
  expect(follower.view).toEqual(table.view(bia));
});

test('whoever stands in for the host can remove anyone but the host', () => {
  const table = new Table({ adaptivePace: true });
  const [ana, bia, caio] = [
    table.sit('Ana', { asHost: true }),
    table.sit('Bia'),
    table.sit('Caio'),
  ];
  table.drop(ana);
  table.absent.add('host');
  expect(table.send(bia, 'remove', { playerId: ana.seat }).error?.code).toBe('forbidden');
  expect(table.send(bia, 'remove', { playerId: caio.seat }).ok).toBe(true);
  expect(table.host('remove', { playerId: ana.seat }).ok).toBe(true);
});

describe('time added for all', () => {
  test('reaches a pupil who was let in while the clock stood at 0:00', () => {
    const [table] = inOvertime();
    const caio = table.sit('Caio');
    const follower = table.follow(caio);
    table.host('admit', { playerId: caio.seat });
    table.host('add-time', { seconds: 30 });
    expect(table.guess(caio, 'corda').ok).toBe(true);
    expect(follower.view).toEqual(table.view(caio));
  });

  test('reaches a pupil whose removal is undone afterwards', () => {
    const [table, bia] = inOvertime();
    const follower = table.follow(bia);
    table.host('remove', { playerId: bia.seat });
    table.host('add-time', { seconds: 30 });
    table.host('restore', { playerId: bia.seat });
    expect(table.guess(bia, 'corda').ok).toBe(true);
    expect(follower.view).toEqual(table.view(bia));
  });
});

describe('an outage', () => {
  test('is not what restoring a pupil long after their deadline is', () => {
    const [table, bia] = inOvertime((early, { seat }) => early.host('remove', { playerId: seat }));
    table.wait(30);
    table.host('restore', { playerId: bia.seat });
    expect(table.view().room.pausedAt).toBe(null);
    expect(table.player(bia).result).toMatchObject({ solved: false });
  });

  test('gives the time back although a pupil went away during it', () => {
    const [table, ana, bia] = friends({ kind: 'classroom' }, 'Ana', 'Bia');
    table.wait(60);
    table.guess(ana, 'porta');
    table.drop(bia);
    table.wait(600);
    table.host('resume');
    expect(table.view().room.deadline).toBe(table.now + 120_000);
  });
});
