import {
  addResult,
  hasOwnPace,
  isContender,
  MODES,
  pointsFor,
  resultOf,
  triesFor,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { closenessOf, leaderOf } from './closeness';

/** Why a board matters to the match. */
export type Stake =
  | { kind: 'leads' | 'can-be-first' | 'must-solve' }
  | { kind: 'can-pass'; name: string }
  | { kind: 'word'; count: number }
  | { kind: 'won' | 'worth'; points: number };

/** The least that solving with the next guess would bring: the clock can only add to it. */
function nextGuessResult({ rows }: PlayerView, { room }: RoomView) {
  const { boards } = room.settings;
  const solved = [...rows, Array<string>(boards).fill('c')];
  return resultOf(solved, pointsFor(solved, triesFor(boards) - solved.length, 0), 0);
}

/** What hangs on a player's board, or what it has brought them. */
export function stakeOf(player: PlayerView, view: RoomView): Stake | null {
  if (!isContender(player)) return null;
  const { mode, boards } = view.room.settings;
  const { compare, needsEveryRound } = MODES[mode];
  const leader = leaderOf(view);
  const leads = leader?.id === player.id;
  if (player.result?.solved) return { kind: 'won', points: player.result.points };
  if (player.result || closenessOf(player) === 1) return leads ? { kind: 'leads' } : null;

  const anySolved = view.players.some((other) => isContender(other) && other.result?.solved);
  const isLastTry = player.rows.length === triesFor(boards) - 1;
  if (needsEveryRound && anySolved && isLastTry) return { kind: 'must-solve' };
  if (leads) return { kind: 'leads' };
  const result = nextGuessResult(player, view);
  if (leader && compare({ ...player, score: addResult(player.score, result) }, leader) < 0) {
    return { kind: 'can-pass', name: leader.name };
  }
  if (hasOwnPace(mode)) return { kind: 'word', count: player.score.solved + 1 };
  if (!anySolved) return { kind: 'can-be-first' };
  return { kind: 'worth', points: result.points };
}
