import type { RoomView } from '@letreiro/core';
import { useProjectorTexts } from '../../texts/projector';
import { FlapText } from '../../ui/signboard/FlapText';
import { useStandings } from '../../game/standings/from-view';
import { Podium } from '../../game/standings/Podium';
import { WinningTeams } from '../../game/teams/WinningTeams';
import { withoutTheLast } from './places';
import styles from './projector.module.css';
import { TeamStrip } from './TeamStrip';

/** The end of a match: the winning team, if there are teams, and the podium. */
export function PodiumStage({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const entries = withoutTheLast(useStandings(view));
  return (
    <>
      <WinningTeams view={view} />
      <TeamStrip view={view} />
      <div className={styles.podium}>
        {entries.length > 0 ? (
          <Podium entries={entries} />
        ) : (
          <FlapText className={styles.thanks} text={text.thanks} tone="accent" />
        )}
      </div>
    </>
  );
}
