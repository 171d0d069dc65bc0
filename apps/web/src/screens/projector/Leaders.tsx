import type { RoomView } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { useProjectorTexts } from '../../texts/projector';
import { useStandings } from '../../game/standings/from-view';
import { Standings } from '../../game/standings/Standings';
import { withoutTheLast } from './places';
import styles from './projector.module.css';

const MOST = 8;
/** The height of the title and of a line, as shares of the panel's width. */
const TITLE = 0.17;
const LINE = 0.15;

/** The top of the standings: never more than the upper half, and nobody who is out. */
export function Leaders({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const [ref, box] = useSize();
  const entries = useStandings(view);
  const out = new Set<string | number>(
    view.players.filter(({ outAfter }) => outAfter !== undefined).map(({ id }) => id),
  );
  const lines = box ? Math.max(0, Math.floor((box.height / box.width - TITLE) / LINE)) : 0;
  const leaders = withoutTheLast(entries)
    .filter(({ id }) => !out.has(id))
    .slice(0, Math.min(MOST, lines, Math.ceil(entries.length / 2)))
    .map((entry) => ({ ...entry, gained: undefined, tieBreak: undefined }));
  return (
    <section ref={ref} className={styles.leaders}>
      <h2>{text.leaders}</h2>
      <div>
        {leaders.length === 0 && <p>{text.noLeaders}</p>}
        <Standings entries={leaders} label={text.leaders} />
      </div>
    </section>
  );
}
