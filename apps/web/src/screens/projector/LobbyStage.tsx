import type { RoomView } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { useProjectorTexts } from '../../texts/projector';
import { useSettingsTexts } from '../../texts/settings';
import { useWatchTexts } from '../../texts/watch';
import { NameTags } from '../../game/rivals/NameTags';
import { CodeAndQr } from '../../features/invite/CodeAndQr';
import { Unreached } from '../../features/invite/Unreached';
import type { useInvite } from '../../features/invite/useInvite';
import { fitGrid } from './fit';
import styles from './projector.module.css';

const NAMES_SHOWN = 40;
/** Tags are sized as if there were at least this many, so that the first to arrive is not huge. */
const FEWEST_TAGS = 12;
const FEWEST_TEAMS = 4;
/** A tag and the gap around it, in ems. */
const TAG = { width: 10, height: 2.1 };

interface Props {
  code: string;
  view: RoomView;
  invite: ReturnType<typeof useInvite>;
}

function Arrivals({ view: { players }, fewest }: { view: RoomView; fewest: number }) {
  const [ref, box] = useSize();
  const latest = players.slice(-NAMES_SHOWN);
  const cell = { aspect: TAG.width / TAG.height, caption: 0, gap: 0 };
  const grid = box && fitGrid(Math.max(fewest, latest.length), box, cell);
  return (
    <div ref={ref} className={styles.box}>
      {grid && (
        <div className={styles.arrivals} style={{ fontSize: Math.floor(grid.width / TAG.width) }}>
          <NameTags players={latest} columns={grid.columns} />
        </div>
      )}
    </div>
  );
}

function Story({ view }: { view: RoomView }) {
  const { pack } = view.room.settings;
  return (
    pack && (
      <p className={styles.story}>
        <strong>{pack.title}.</strong> {pack.story}
      </p>
    )
  );
}

/** How to join, the pack's story, and who has arrived. */
function JoiningLobby({ code, view, invite: { link, origin, hidden, range, others } }: Props) {
  const text = useProjectorTexts();
  const { players, nobodyYet } = useWatchTexts();
  const count = view.players.length;
  const { pack } = view.room.settings;
  const address = (
    <p>
      {text.goTo} <strong>{new URL(origin).host}</strong> {text.andType}
    </p>
  );
  return (
    <>
      <div className={styles.invite} data-compact={pack !== null}>
        <CodeAndQr {...{ code, link, hidden, styles }} above={address}>
          {range !== 'anyone' && <small>{text.range[range]}</small>}
        </CodeAndQr>
      </div>
      <Story view={view} />
      <div className={styles.ticker}>
        <h2>{count > 0 ? players(count) : nobodyYet}</h2>
        {view.host && <small>{text.keys}</small>}
      </div>
      {count === 0 && <Unreached range={range} others={others} />}
      <Arrivals view={view} fewest={FEWEST_TAGS} />
    </>
  );
}

/** Nobody joins a shared board: its teams are there from the start. */
function TeamsLobby({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const { teamCount } = useSettingsTexts();
  return (
    <>
      <p className={styles.rule}>{text.takeTurns}</p>
      <Story view={view} />
      <div className={styles.ticker}>
        <h2>{teamCount(view.players.length)}</h2>
        {view.host && <small>{text.space}</small>}
      </div>
      <Arrivals view={view} fewest={FEWEST_TEAMS} />
    </>
  );
}

export const LobbyStage = (props: Props) =>
  props.view.room.settings.sharedBoard ? (
    <TeamsLobby view={props.view} />
  ) : (
    <JoiningLobby {...props} />
  );
