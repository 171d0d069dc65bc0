import type { RoomView } from '@letreiro/core';
import type { RankingLine } from '../../game/standings/ranking-line';
import { Awards } from './Awards';
import styles from './finale.module.css';
import { LeadChart } from './LeadChart';
import type { Tale } from './useStory';
import { Winners } from './Winners';

interface Props {
  view: RoomView;
  entries: readonly RankingLine[];
  tale: Tale;
  /** Takes the height that is left in a column, in place of growing downwards. */
  fills?: boolean;
}

/** The end of a match, in order: the podium, the winner, how the lead changed, and the awards. */
export const Finale = ({ view, entries, tale: { lead, awards }, fills = false }: Props) => (
  <div className={styles.finale} data-fills={fills}>
    <div className={styles.top}>
      <Winners view={view} entries={entries} />
      {lead && <LeadChart view={view} lead={lead} />}
    </div>
    <Awards view={view} awards={awards} />
  </div>
);
