import { MODES, type PlayerView, type RoomInfo } from '@letreiro/core';
import { useProjectorTexts } from '../../texts/projector';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Clue } from '../../game/round/Clue';
import { contestants, useTotals } from '../../game/round/progress';
import { useHold } from '../../game/round/useHold';
import { latestRemarks, RemarkLine } from '../../features/stands/RemarkLine';
import { useCommentary } from '../../features/stands/useCommentary';
import { BoardWall } from './BoardWall';
import { Leaders } from './Leaders';
import styles from './projector.module.css';
import { TeamStrip } from './TeamStrip';

/** The most boards that can be told apart from the back of a room. */
const WHOLE_WALL = 40;
/** The most that fit beside the leaders. */
const SMALL_WALL = 12;

/** The leaders and, among equals, those who have something on their boards. */
function frontRunners(players: readonly PlayerView[], { settings }: RoomInfo): PlayerView[] {
  const { compare } = MODES[settings.mode];
  const hasGuessed = ({ rows }: PlayerView) => Number(rows.length > 0);
  return players
    .filter(({ unranked }) => !unranked)
    .sort((a, b) => compare(a, b) || hasGuessed(b) - hasGuessed(a))
    .slice(0, SMALL_WALL);
}

/** A round being played: everyone's boards or, in a crowd, the leaders' boards and the totals. */
export function RoundStage(live: ConnectedRoom) {
  const { view } = live;
  const hold = useHold(live);
  const text = useProjectorTexts();
  const totals = useTotals(view);
  const { room } = view;
  const players = contestants(view);
  const [latest] = latestRemarks(useCommentary(view), players, 1);
  const shown = players.length > WHOLE_WALL ? frontRunners(players, room) : players;
  return (
    <>
      <Clue room={room} />
      {room.settings.ownWords && <p className={styles.note}>{text.ownWords}</p>}
      <div className={styles.split}>
        <BoardWall room={room} players={shown} />
        {shown.length <= SMALL_WALL && <Leaders view={view} />}
      </div>
      <TeamStrip view={view} />
      <div className={styles.ticker}>
        {hold !== null ? (
          <p className={styles.door}>{hold}</p>
        ) : (
          <p key={latest?.remark.key}>{latest && <RemarkLine {...latest} />}</p>
        )}
        <strong>{totals}</strong>
      </div>
    </>
  );
}
