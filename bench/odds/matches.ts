// Rounds between bots, as a spectator would see them after each guess.
import { BOT_LEVELS, DEFAULT_SETTINGS, pointsFor, resultOf, solvesAll } from '@letreiro/core';
import { triesFor } from '@letreiro/core';
import { answerKeys, builtInSolver, playRound, rowsOf } from '../../packages/solver/test/rounds';

const CLOCK_MS = 600_000;

/** Two bots of each level play each of `count` random puzzles. */
export function playPuzzles({ language, boards, count }, random) {
  const solver = builtInSolver(language);
  const keys = answerKeys(language);
  return Array.from({ length: count }, () => {
    const answers = Array.from({ length: boards }, () => keys[Math.floor(random() * keys.length)]);
    return [...BOT_LEVELS, ...BOT_LEVELS].map((level) => {
      const round = { language, answers, tries: triesFor(boards) };
      const guesses = playRound((play) => solver.botGuess(play, level, random), round);
      const rows = rowsOf(guesses, answers);
      return { rows: rows.map(({ marks }) => marks), left: solver.bands(rows) };
    });
  });
}

/** Each player has a pace of 10 to 30 s a guess, and takes half to one and a half times that. */
function timed(play, random) {
  const pace = 10_000 + 20_000 * random();
  let ms = 0;
  return { ...play, times: play.rows.map(() => (ms += Math.round(pace * (0.5 + random())))) };
}

function playerAt(now, { rows: all, times }, id, boards) {
  const rows = all.filter((_, row) => times[row] <= now);
  if (rows.length < all.length) return { id, round: 1, rows };
  const ms = times.at(-1);
  const triesLeft = solvesAll(rows) ? triesFor(boards) - rows.length : 0;
  const result = resultOf(rows, pointsFor(rows, triesLeft, 1 - ms / CLOCK_MS), ms);
  return { id, round: 1, rows, result };
}

/** A spectator's views of a round between `size` of these plays, the last when all have finished. */
export function viewsOf(plays, { size, boards, isCounted }, random) {
  const shuffled = plays.map((play) => [random(), play]).sort(([a], [b]) => a - b);
  const seats = shuffled.slice(0, size).map(([, play]) => timed(play, random));
  const settings = { ...DEFAULT_SETTINGS, boards, spectatorsSee: 'odds' };
  const moments = seats.flatMap(({ times }) => times).sort((a, b) => a - b);
  return moments.map((now) => {
    const players = seats.map((seat, id) => playerAt(now, seat, String(id), boards));
    const glimpses = players.map(({ rows }, id) => ({
      round: 1,
      left: isCounted ? seats[id].left.slice(0, rows.length) : [],
    }));
    return { room: { settings, phase: 'playing' }, players, glimpses: { ...glimpses } };
  });
}
