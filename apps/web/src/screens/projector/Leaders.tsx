import type { RoomView } from '@letreiro/core';
import { useSize } from '../../platform/useSize';
import { useProjectorTexts } from '../../texts/projector';
import { useStandings } from '../../game/standings/from-view';
import type { RankingLine } from '../../game/standings/ranking-line';
import { Standings } from '../../game/standings/Standings';
import { withoutTheLast } from './places';
import styles from './projector.module.css';

const MOST = 8;
/** The height of the title, of a line and of its tie-break, as shares of the panel's width. */
const TITLE = 0.17;
const LINE = 0.15;
const TIE_BREAK = 0.075;

const heightOf = (lines: readonly RankingLine[]): number =>
  lines.reduce((sum, { tieBreak }) => sum + LINE + (tieBreak ? TIE_BREAK : 0), 0);

/** The top of the standings: never more than the upper half, and nobody who is out. */
export function Leaders({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const [ref, box] = useSize();
  const entries = useStandings(view);
  const out = new Set<string | number>(
    view.players.filter(({ outAfter }) => outAfter !== undefined).map(({ id }) => id),
  );
  const space = box ? box.height / box.width - TITLE : 0;
  const leaders = withoutTheLast(entries)
    .filter(({ id }) => !out.has(id))
    .slice(0, Math.min(MOST, Math.ceil(entries.length / 2)))
    .filter((_, index, all) => heightOf(all.slice(0, index + 1)) <= space)
    .map((entry) => ({ ...entry, gained: undefined }));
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
