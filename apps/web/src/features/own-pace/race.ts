import { addResult, type PlayerView, type RoomView } from '@letreiro/core';

/**
 * The room as if everyone had been dealt this seat's word together, `elapsedMs` ago: those who
 * played it earlier as they stood by then, and those who are on it now as they are.
 */
export function raceAt(view: RoomView, elapsedMs: number): RoomView {
  const play = view.me?.play;
  if (!play) return view;
  const players = view.players.flatMap((player): PlayerView[] => {
    const run = play.race?.runs.find(({ playerId }) => playerId === player.id);
    if (!run) return player.round === play.round ? [player] : [];
    const rows = run.rows.filter(({ ms }) => ms <= elapsedMs).map(({ marks }) => marks);
    const result = run.result.timeMs <= elapsedMs ? run.result : undefined;
    const score = result ? addResult(run.score, result) : run.score;
    return [{ ...player, round: play.round, rows, result, score }];
  });
  return { ...view, players, room: { ...view.room, prompt: play.prompt } };
}

/** When an earlier player next moves, counted like `elapsedMs`; Infinity once all have finished. */
export function nextMove({ me }: RoomView, elapsedMs: number): number {
  const moves = (me?.play?.race?.runs ?? []).flatMap(({ rows, result }) => [
    ...rows.map(({ ms }) => ms),
    result.timeMs,
  ]);
  return Math.min(...moves.filter((ms) => ms > elapsedMs));
}
