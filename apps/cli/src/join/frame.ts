import type { ConnectionState } from '@letreiro/client';
import { awaited, mayNow, type RoomView } from '@letreiro/core';
import { printable } from '../terminal/printable';
import { drawBoards, drawKeys } from './boards';
import { textFor } from './messages';
import { drawStandings, drawTeams } from './players';
import { drawAccentRule, drawAnswers, drawClues, drawRoundTitle, formatClock } from './round';
import { isRevealed, situationOf } from './situation';

/** All that a frame shows besides the view. */
interface Moment extends Omit<ConnectionState, 'view'> {
  now: number;
  columns: number;
  rows: number;
  colour: boolean;
  /** What became of the last guess, when the board does not show it. */
  notice: string;
}

const wrap = (text: string, columns: number): string[] =>
  text.match(new RegExp(`\\S.{0,${Math.max(1, columns - 2)}}(?=\\s|$)|\\S+`, 'gu')) ?? [];

function drawHeading(view: RoomView, now: number): string {
  const { room, me } = view;
  const situation = situationOf(view);
  const deadline =
    situation === 'guessing' || situation === 'paused' ? me?.play?.deadline : room.deadline;
  const running = room.phase === 'playing' && situation !== 'over' && deadline;
  return [
    'LETREIRO',
    printable(room.settings.label),
    situation !== 'lobby' && drawRoundTitle(view),
    running && formatClock(deadline - (room.pausedAt ?? now)),
  ]
    .filter(Boolean)
    .join(' · ');
}

function drawMiddle(view: RoomView, moment: Moment): string[] {
  const { settings } = view.room;
  const play = view.me?.play;
  const situation = situationOf(view);
  const wrapped = (lines: string[]) => lines.flatMap((line) => wrap(line, moment.columns));
  if (situation === 'lobby') return wrapped(settings.pack ? [printable(settings.pack.story)] : []);
  const boards = play ? drawBoards(play, settings, moment) : [];
  if (isRevealed(situation)) {
    return [...boards.slice(0, play?.rows.length), '', ...wrapped(drawAnswers(view))];
  }
  if (!play || (situation !== 'guessing' && situation !== 'done')) return [];
  const keys = drawKeys(play, settings, { colour: moment.colour, nameBoard: textFor(view).word });
  return [
    ...drawAccentRule(view, moment.colour),
    ...wrapped(drawClues(view)),
    ...boards,
    ...(situation === 'done' ? [] : ['', ...keys]),
  ];
}

/** What is going on, and what Enter would do. */
function drawStatus(view: RoomView, { status, presence, pending, now, notice }: Moment): string {
  const { room } = view;
  const text = textFor(view);
  const situation = situationOf(view);
  const until = (time: number | null) => (time === null ? '' : ` ${formatClock(time - now)}`);
  if (status === 'reconnecting' || status === 'unavailable') return text.reconnecting;
  switch (situation) {
    case 'guessing':
      return pending.length > 0 ? text.sending : notice || text.situations.guessing;
    case 'done': {
      const names = awaited({ view, presence }, now).map(({ name }) => printable(name));
      return names.length > 0 ? text.awaiting(names.join(', ')) : text.situations.done;
    }
    case 'lobby':
      return mayNow({ view, presence }, 'start') ? text.start : text.situations.lobby;
    case 'countdown':
      return text.situations.countdown + until(room.startsAt);
    case 'results':
      return (
        (mayNow({ view, presence }, 'ready') ? text.getReady : text.situations.results) +
        until(room.nextAt)
      );
    case 'finished':
      return mayNow({ view, presence }, 'ready') ? text.rematch : text.situations.finished;
    default:
      return text.situations[situation];
  }
}

/** The whole screen but for the prompt. Players take the lines that the boards leave. */
export function drawFrame(view: RoomView, moment: Moment): string[] {
  const middle = drawMiddle(view, moment);
  const top = [
    drawHeading(view, moment.now),
    '',
    ...middle,
    ...(middle.length > 0 ? [''] : []),
    ...drawTeams(view),
  ];
  const bottom = ['', drawStatus(view, moment)];
  const height = moment.rows - 1;
  const players = drawStandings(view, {
    colour: moment.colour,
    away: moment.presence.away,
    height: height - top.length - bottom.length,
  });
  const lines = [...top, ...players, ...bottom];
  return lines.length > height ? lines.filter(Boolean).slice(-height) : lines;
}
