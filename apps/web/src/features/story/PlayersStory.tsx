import type { ConnectedRoom } from '../../connection/useRoom';
import { Awards } from './Awards';
import styles from './finale.module.css';
import { LeadChart } from './LeadChart';
import { PastMatches } from './PastMatches';
import { RoundTale } from './RoundTale';
import { useStory } from './useStory';

/** What a player's results add to their own: the chart, awards, the round's story and replays. */
export function PlayersStory({ room }: { room: ConnectedRoom }) {
  const { code, view } = room;
  const { round, lead, awards } = useStory(code, view);
  return (
    <>
      {(lead !== null || awards.length > 0) && (
        <div className={styles.finale}>
          <Awards view={view} awards={awards} />
          {lead && <LeadChart view={view} lead={lead} />}
        </div>
      )}
      <RoundTale view={view} story={round} />
      <PastMatches room={room} />
    </>
  );
}
