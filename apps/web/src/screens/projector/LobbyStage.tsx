import type { RoomView } from '@letreiro/core';
import { useMessages } from '../../platform/messages';
import { useSize } from '../../platform/useSize';
import { messages } from '../../texts/projector';
import { messages as settingsMessages } from '../../texts/settings';
import { messages as watchMessages } from '../../texts/watch';
import { QrCode } from '../../ui/sharing/QrCode';
import { NameTags } from '../../game/rivals/NameTags';
import { RoomCode } from '../../features/invite/Invite';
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

function Arrivals({ view: { room, players } }: { view: RoomView }) {
  const [ref, box] = useSize();
  const latest = players.slice(-NAMES_SHOWN);
  const cell = { aspect: TAG.width / TAG.height, caption: 0, gap: 0 };
  const fewest = room.settings.sharedBoard ? FEWEST_TEAMS : FEWEST_TAGS;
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

/** How to join, the pack's story, and who has arrived. */
export function LobbyStage({ code, view, invite: { link, origin, hidden, range } }: Props) {
  const text = useMessages(messages);
  const { players, nobodyYet } = useMessages(watchMessages);
  const { teamCount } = useMessages(settingsMessages);
  const count = view.players.length;
  const { pack, sharedBoard } = view.room.settings;
  return (
    <>
      {!sharedBoard && (
        <div className={styles.invite} data-compact={pack !== null}>
          <div>
            <p>
              {text.goTo} <strong>{new URL(origin).host}</strong> {text.andType}
            </p>
            <p className={styles.code}>
              <RoomCode code={code} hidden={hidden} />
            </p>
            {range !== 'anyone' && <small>{text.range[range]}</small>}
          </div>
          {!hidden && (
            <div className={styles.qr}>
              <QrCode text={link} />
            </div>
          )}
        </div>
      )}
      {sharedBoard && <p className={styles.rule}>{text.takeTurns}</p>}
      {pack && (
        <p className={styles.story}>
          <strong>{pack.title}.</strong> {pack.story}
        </p>
      )}
      <div className={styles.ticker}>
        <h2>{sharedBoard ? teamCount(count) : count > 0 ? players(count) : nobodyYet}</h2>
        {view.host && <small>{sharedBoard ? text.space : text.keys}</small>}
      </div>
      <Arrivals view={view} />
    </>
  );
}
