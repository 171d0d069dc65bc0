import { MODES, type PlayerView, type RoomInfo, type RoomView } from '@letreiro/core';
import { memo } from 'react';
import { useHeld } from '../../platform/useHeld';
import { useProjectorTexts } from '../../texts/projector';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Clue } from '../../game/round/Clue';
import { useTotals } from '../../game/round/progress';
import { useHold } from '../../game/round/useHold';
import { CrowdPicks } from '../../features/crowd/CrowdPicks';
import { FittedTrack } from '../../features/stands/FittedTrack';
import { LatestRemark } from '../../features/stands/LatestRemark';
import { Spotlight } from '../../features/stands/Spotlight';
import { useBroadcast } from '../../features/stands/useBroadcast';
import { BoardWall } from './BoardWall';
import styles from './projector.module.css';
import round from './round.module.css';

/** The most boards that can be told apart from the back of a room. */
const WHOLE_WALL = 40;
/** The most that fit in a strip under the large board. */
const STRIP = 10;
/** A crowd changes ten times a second, which neither an eye nor an old laptop can follow. */
const CROWD_REDRAW_MS = 500;

/** The leaders and, among equals, those who have something on their boards. */
function frontRunners(players: readonly PlayerView[], { settings }: RoomInfo): PlayerView[] {
  const { compare } = MODES[settings.mode];
  const hasGuessed = ({ rows }: PlayerView) => Number(rows.length > 0);
  return players
    .filter(({ unranked }) => !unranked)
    .sort((a, b) => compare(a, b) || hasGuessed(b) - hasGuessed(a))
    .slice(0, STRIP);
}

const Boards = memo(function Boards({ view }: { view: RoomView }) {
  const cast = useBroadcast(view);
  const { players } = cast;
  const shown = players.length > WHOLE_WALL ? frontRunners(players, view.room) : players;
  return (
    <div className={round.stage} data-wall={shown.length > STRIP ? 'side' : 'strip'}>
      <Spotlight cast={cast} />
      <FittedTrack cast={cast} />
      <div className={round.wall}>
        <BoardWall room={view.room} players={shown} cast={cast} />
      </div>
    </div>
  );
});

/** A round being played: the board that matters, the race, and everyone's boards or the leaders'. */
export function RoundStage(live: ConnectedRoom) {
  const { view } = live;
  const hold = useHold(live);
  const text = useProjectorTexts();
  const totals = useTotals(view);
  const { room } = view;
  const paced = useHeld(view, CROWD_REDRAW_MS);
  return (
    <>
      <Clue room={room} />
      {room.settings.ownWords && <p className={styles.note}>{text.ownWords}</p>}
      <Boards view={view.players.length > WHOLE_WALL ? paced : view} />
      <CrowdPicks view={view} />
      <div className={styles.ticker}>
        {hold === null ? <LatestRemark view={view} /> : <p className={styles.door}>{hold}</p>}
        <strong>{totals}</strong>
      </div>
    </>
  );
}
