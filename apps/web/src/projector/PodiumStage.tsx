import type { RoomView } from '@letreiro/core';
import { useMessages } from '../i18n/messages';
import { useTeamName } from '../players/teams';
import { FlapText } from '../signboard/FlapText';
import { useStandings } from '../standings/from-view';
import { Podium } from '../standings/Podium';
import { teamStandings } from '../teams/scores';
import { TeamEmblem } from '../players/TeamEmblem';
import { withoutTheLast } from './places';
import { messages } from './messages';
import styles from './projector.module.css';
import { TeamStrip } from './TeamStrip';

/** The end of a match: the winning team, if there are teams, and the podium. */
export function PodiumStage({ view }: { view: RoomView }) {
  const text = useMessages(messages);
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
