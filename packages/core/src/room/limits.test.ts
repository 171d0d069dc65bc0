import { expect, test } from 'vitest';
import { match, Table } from '../../test/table';
import { LIMITS } from '../limits';

test('a full log takes the resume that a paused round needs, and no other', () => {
  const [table, ana] = match({ words: ['corda'] }, 'Ana');
  table.host('pause');
  table.room.size = 2 * LIMITS.roomEvents + 1;
  expect(table.host('resume').ok).toBe(true);
  expect(table.host('resume').error.code).toBe('room-exhausted');
  expect(table.guess(ana, 'corda').marks).toEqual(['ccccc']);
});

test('undoing a removal seats no bot past the limit', () => {
  const table = new Table();
  const addBot = () => table.host('add-bot', { level: 'easy' });
  const { playerId } = addBot();
  table.host('remove', { playerId });
  Array.from({ length: LIMITS.bots }, addBot);
  expect(table.host('restore', { playerId }).error.code).toBe('room-full');
  expect(table.view().players).toHaveLength(LIMITS.bots);
});
