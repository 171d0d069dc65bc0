import { classes } from '../../ui/theme/classes';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Awards } from './Awards';
import styles from './finale.module.css';
import { LeadChart } from './LeadChart';
import { PastMatches } from './PastMatches';
import { RoundTale } from './RoundTale';
import page from './story.module.css';
import { useStory } from './useStory';

/** What a player's results add to their own: the chart, awards, the round's story and replays. */
export function PlayersStory({ room, className }: { room: ConnectedRoom; className?: string }) {
  const { code, view } = room;
  const tale = useStory(code, view);
  const { lead, awards } = tale;
  return (
    <div className={classes(page.aftermath, className)}>
      {(lead !== null || awards.length > 0) && (
        <div className={styles.finale}>
          <Awards view={view} awards={awards} />
          {lead && <LeadChart view={view} lead={lead} />}
        </div>
      )}
      <RoundTale view={view} tale={tale} />
      {/* A first match's replay is already under its podium. */}
      {view.room.match > 1 && <PastMatches room={room} />}
    </div>
  );
}
