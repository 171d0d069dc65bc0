import type { RoomView } from '@letreiro/core';
import { printable } from '../terminal/printable';
import { print, type Terminal } from '../terminal/terminal';
import { textFor } from './messages';
import { drawProgress, drawStandings, drawTeams } from './players';
import { drawAccentRule, drawAnswers, drawClues, drawRoundTitle, formatClock } from './round';
import { isRevealed, situationOf } from './situation';

/** Something worth telling once, and a key that tells it from all the others. */
type News = [key: string, lines: () => string[]];

function* newsOf(view: RoomView, colour: boolean): Generator<News> {
  const { room, players, me } = view;
  const text = textFor(view);
  const situation = situationOf(view);
  if (
    situation === 'lobby' ||
    situation === 'waiting' ||
    situation === 'paused' ||
    situation === 'countdown'
  ) {
    yield [`${situation} ${room.round} ${room.pausedAt ?? ''}`, () => [text.situations[situation]]];
  }
  for (const { id, name } of players) yield [`seat ${id}`, () => [text.joined(printable(name))]];

  const play = me?.play;
  if (play && situation === 'guessing') {
    const { roundSeconds } = room.settings;
    const clock = roundSeconds === null ? '' : ` · ${formatClock(roundSeconds * 1000)}`;
    yield [
      `round ${play.round}`,
      () => ['', drawRoundTitle(view) + clock, ...drawAccentRule(view, colour)],
    ];
    for (const clue of drawClues(view)) yield [`clue ${play.round} ${clue}`, () => [clue]];
  }
  for (const player of players) {
    if (player.id === me?.playerId || player.round === undefined) continue;
    for (const row of player.rows.keys()) {
      const progress = () => drawProgress(player.rows.slice(0, row + 1), view, colour);
      const key = `row ${player.id} ${player.round} ${row}`;
      yield [key, () => [`     ${progress()}  ${printable(player.name)}`]];
    }
  }
  if (isRevealed(situation)) {
    const title = situation === 'results' ? text.standings : text.finalStandings;
    const lines = () => [
      '',
      ...drawAnswers(view),
      title,
      ...drawTeams(view),
      ...drawStandings(view, { colour }),
    ];
    yield [`${situation} ${room.round}`, lines];
  }
}

/** Returns a function that prints only what is new in a view, with no cursor movement. */
export function transcript(terminal: Terminal): (view: RoomView) => void {
  const told = new Set<string>();
  return (view) => {
    for (const [key, lines] of newsOf(view, terminal.colour)) {
      if (!told.has(key)) print(terminal, lines());
      told.add(key);
    }
  };
}
