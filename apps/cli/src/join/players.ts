import {
  hasOwnPace,
  standings,
  teamName,
  tieBreaksAt,
  triesFor,
  type PlayerView,
  type RoomView,
} from '@letreiro/core';
import { printable } from '../terminal/printable';
import { drawMarks } from '../terminal/tiles';
import { textFor } from './messages';

/** How many tries a player has used, and the marks of the latest. Always the same width. */
export function drawProgress(rows: PlayerView['rows'], view: RoomView, colour: boolean): string {
  const { boards } = view.room.settings;
  const { length } = (view.me?.play ?? view.room).prompt;
  const latest = rows.at(-1);
  const marks = Array.from({ length: boards }, (_, board) => {
    if (!latest) return '_'.repeat(length);
    // A board that was solved on an earlier row has no marks on this one.
    return drawMarks(latest[board] || 'c'.repeat(length), colour);
  });
  return `${marks.join(' ')} ${rows.length}/${triesFor(boards)}`;
}

interface Options {
  colour: boolean;
  away?: string[];
  /** The most lines to use. This seat's own is always among them. */
  height?: number;
}

/** A line per player, best first. Names come last, since their width on screen is unknown. */
export function drawStandings(view: RoomView, options: Options): string[] {
  const { colour, away = [], height = Infinity } = options;
  const { mode, language } = view.room.settings;
  const { firstRound } = view.room;
  const text = textFor(view);
  const isMine = ({ id }: PlayerView) => id === view.me?.playerId;

  const places = standings(view.players, mode);
  const own = places.findIndex(({ player }) => isMine(player));
  const fits = places.length <= height ? height : Math.max(1, height - 1);
  const shown = places
    .map((place, at) => ({ ...place, at }))
    .filter((_, at) => at === own || at < (own < fits ? fits : fits - 1));

  const lines = shown.map(({ rank, player, at }) => {
    const { score, outAfter } = player;
    const { team } = player.place ?? player;
    const reasons = score.points > 0 ? tieBreaksAt(places, at, mode) : [];
    const notes = [
      isMine(player) && text.notes.you,
      team !== undefined && teamName(team, language, view.room.settings.teamNames),
      hasOwnPace(mode) && text.solvedCount(score.solved),
      player.bot && text.notes.bot,
      outAfter !== undefined &&
        (outAfter < firstRound ? text.notes.out : text.outIn(outAfter - firstRound + 1)),
      ...reasons.map((by) => text.tieBreaks[by](score[by])),
      player.ready && text.notes.ready,
      away.includes(player.id) && text.notes.away,
    ].filter(Boolean);
    const name = printable(player.name) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
    if (view.room.phase === 'lobby') return `  ${name}`;
    const place = (rank === null ? '-' : `${rank}.`).padStart(4);
    const points = String(score.points).padStart(6);
    return `${place}${points}  ${drawProgress(player.rows, view, colour)}  ${name}`;
  });
  const hidden = places.length - shown.length;
  return hidden > 0 ? [...lines, `  ${text.more(hidden)}`] : lines;
}

/** The teams' points on one line, best first, or nothing in a room without teams. */
export function drawTeams({ room }: RoomView): string[] {
  const teams = [...room.teamPoints.entries()]
    .sort(([, a], [, b]) => b - a)
    .map(
      ([team, points]) =>
        `${teamName(team, room.settings.language, room.settings.teamNames)} ${points}`,
    );
  return teams.length > 0 ? [teams.join(' · ')] : [];
}
