import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SolverThreads } from '../../solver/solver-threads';
import { Skills } from './skills';

const match = {
  setup: { settings: { kind: 'friends', language: 'pt-BR', strictness: 'free' }, list: [] },
};
const newPlay = () => ({
  puzzle: { answers: ['fotossíntese'], keys: ['fotossintese'] },
  rows: [{ key: 'fotossintese', marks: ['cccccccccccc'] }],
});
const never = new AbortController().signal;

function setUp(capacity) {
  const solver = new SolverThreads({ capacity });
  onTestFinished(() => solver.close());
  const skills = new Skills(solver, pino({ level: 'silent' }));
  const plays = Array.from({ length: 5 }, newPlay);
  const states = () => new Set(plays.map((play) => skills.of(play).unjudged));
  return { skills, plays, states, asked: vi.spyOn(solver, 'analyse') };
}

test('reports asked for together share one place in the queue, and judge each play once', async () => {
  const { skills, plays, states, asked } = setUp(1);
  await Promise.all([skills.learn(match, plays, never), skills.learn(match, plays, never)]);
  await skills.learn(match, plays, never);
  expect(states()).toEqual(new Set(['no-dictionary']));
  expect(asked).toHaveBeenCalledTimes(plays.length);
});

test('when time is up the rest is pending, and the next report carries on', async () => {
  const { skills, plays, states } = setUp(1);
  const budget = new AbortController();
  const learning = skills.learn(match, plays, budget.signal);
  budget.abort();
  await learning;
  expect(states()).toEqual(new Set(['pending']));
  await skills.learn(match, plays, never);
  expect(states()).toEqual(new Set(['no-dictionary']));
});

test('a full queue leaves plays pending, to be asked for again', async () => {
  const { skills, plays, states, asked } = setUp(0);
  await skills.learn(match, plays, never);
  await skills.learn(match, plays, never);
  expect(states()).toEqual(new Set(['pending']));
  expect(asked).toHaveBeenCalledTimes(2);
});
