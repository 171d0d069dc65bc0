import {
  hasOwnPace,
  standings,
  teamName,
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
  const text = textFor(view);
  const isMine = ({ id }: PlayerView) => id === view.me?.playerId;

  const places = standings(view.players, mode);
  const own = places.findIndex(({ player }) => isMine(player));
  const fits = places.length <= height ? height : Math.max(1, height - 1);
  const shown = places.filter((_, at) => at === own || at < (own < fits ? fits : fits - 1));

  const lines = shown.map(({ rank, player }) => {
    const notes = [
      isMine(player) && text.notes.you,
      player.team !== undefined && teamName(player.team, language),
      hasOwnPace(mode) && text.solvedCount(player.score.solved),
      player.bot && text.notes.bot,
      player.outAfter !== undefined && text.notes.out,
      player.ready && text.notes.ready,
      away.includes(player.id) && text.notes.away,
    ].filter(Boolean);
    const name = printable(player.name) + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
    if (view.room.phase === 'lobby') return `  ${name}`;
    const place = (rank === null ? '-' : `${rank}.`).padStart(4);
    const points = String(player.score.points).padStart(6);
    return `${place}${points}  ${drawProgress(player.rows, view, colour)}  ${name}`;
  });
  const hidden = places.length - shown.length;
  return hidden > 0 ? [...lines, `  ${text.more(hidden)}`] : lines;
}

/** The teams' points on one line, or nothing in a room without teams. */
export function drawTeams({ room }: RoomView): string[] {
  const teams = room.teamPoints.map(
    (points, team) => `${teamName(team, room.settings.language)} ${points}`,
  );
  return teams.length > 0 ? [teams.join(' · ')] : [];
}
