import type { RoomView } from '@letreiro/core';
import { useProjectorTexts } from '../../texts/projector';
import { FlapText } from '../../ui/signboard/FlapText';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { useTeamName } from '../../game/players/teams';
import { useStandings } from '../../game/standings/from-view';
import { Podium } from '../../game/standings/Podium';
import { teamStandings } from '../../game/teams/scores';
import { withoutTheLast } from './places';
import styles from './projector.module.css';
import { TeamStrip } from './TeamStrip';

/** The end of a match: the winning team, if there are teams, and the podium. */
export function PodiumStage({ view }: { view: RoomView }) {
  const text = useProjectorTexts();
  const entries = withoutTheLast(useStandings(view));
  const teams = withoutTheLast(teamStandings(view, useTeamName()));
  const winners = teams.filter(({ rank }) => rank === 1);
  const { sharedBoard } = view.room.settings;
  return (
    <>
      {winners.length > 0 && !sharedBoard && (
        <h2 className={styles.winners} data-tied={winners.length > 1}>
          {text.winningTeams(winners.length)}
          {winners.map(({ id }) => (
            <TeamEmblem key={id} team={Number(id)} named />
          ))}
        </h2>
      )}
      <div className={styles.podium}>
        {entries.length > 0 ? (
          <Podium entries={entries} />
        ) : (
          <FlapText className={styles.thanks} text={text.thanks} tone="accent" />
        )}
      </div>
      <TeamStrip view={view} />
    </>
  );
}
