import { useSize } from '../../platform/useSize';
import { RaceTrack } from './RaceTrack';
import styles from './track.module.css';
import type { Broadcast } from './useBroadcast';

/** The track's height in ems: of a lane, and of its heading and edges. */
const LANE = 2;
const TRACK_FRAME = 1.8;
/** Its least width in ems, so that names are not cut: alone, and beside words left and chances. */
const WIDTH = { plain: 19, odds: 24 };
const MOST_LANES = 8;
/** Lanes are no lower than this, in pixels, unless the teams need more of them. */
const LOWEST_LANE = 42;

interface Props {
  cast: Broadcast;
  /** For a stream, which has no buttons and is read from close by. */
  still?: boolean;
}

/** The track, with as many lanes as can be read, each as large as its box allows. */
export function FittedTrack({ cast, still }: Props) {
  const [ref, { width, height } = { width: 0, height: 0 }] = useSize();
  const { teams, spectatorsSee } = cast.view.room.settings;
  const across = spectatorsSee === 'colours' ? WIDTH.plain : WIDTH.odds;
  const lowest = still ? LOWEST_LANE : Math.max(LOWEST_LANE, width / 14);
  const readable = Math.floor(height / lowest - TRACK_FRAME / LANE);
  const lanes = Math.max(teams, 2, Math.min(MOST_LANES, readable, teams + cast.players.length));
  const fontSize = Math.min(width / across, height / (lanes * LANE + TRACK_FRAME));
  return (
    <div ref={ref} className={styles.fitted} style={{ fontSize: Math.floor(fontSize) }}>
      {width > 0 && <RaceTrack {...{ cast, lanes, still }} />}
    </div>
  );
}
