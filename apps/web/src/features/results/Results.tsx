import { useResultsTexts } from '../../texts/results';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ownPlayer } from '../../connection/own-player';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isolated } from '../../game/players/PlayerName';
import { ReactionBar } from '../../game/reactions/ReactionBar';
import { RevealedBoards } from '../../game/reveal/RevealedBoards';
import { RevealedWords } from '../../game/reveal/RevealedWords';
import { useStandings } from '../../game/standings/from-view';
import { Podium } from '../../game/standings/Podium';
import { Standings } from '../../game/standings/Standings';
import { TeamBars } from '../../game/teams/TeamBars';
import { WatchSwitch } from '../lobby/WatchSwitch';
import { Status } from '../play/Status';
import { SeatMenu } from '../seat-menu/SeatMenu';
import { Headline } from './Headline';
import { MatchActions } from './MatchActions';
import { NextStep } from './NextStep';
import { OwnRounds, OwnAnalysis } from './OwnRounds';
import styles from './results.module.css';
import { RunningScore } from './RunningScore';
import { Verdict } from './Verdict';

const STANDINGS_SHOWN = 10;

/** After a round: the word, everyone's letters and the standings. After the last, the podium too. */
export function Results({ room }: { room: ConnectedRoom }) {
  const text = useResultsTexts();
  const { view, connection } = room;
  const entries = useStandings(view);
  const me = ownPlayer(view);
  const isFinal = view.room.phase === 'finished';
  const own = entries.find(({ id }) => id === me?.id);
  const winners = entries.filter(({ rank, points }) => rank === 1 && points > 0);
  const lastPlayed = view.me?.history.find(({ round }) => round === view.room.round);

  function outcome(): string {
    const [winner] = winners;
    if (!winner) return text.matchOver;
    if (winners.length > 1) return text.tie;
    return winner === own ? text.youWon : text.won(isolated(winner.name));
  }

  return (
    <PageFrame
      width="wide"
      header={!isFinal && <Status room={room} />}
      menu={<SeatMenu room={room} />}
    >
      {isFinal ? (
        <Headline title={outcome()}>
          {winners.length > 0 && own?.rank && text.yourPlace(own.rank, text.points(own.points))}
        </Headline>
      ) : (
        <Verdict view={view} />
      )}
      {!isFinal && me?.outAfter === view.room.round && (
        <Notice tone="warning">{text.putOut}</Notice>
      )}
      <div className={styles.columns} data-final={isFinal}>
        {isFinal && (
          <div className={styles.podium}>
            <Podium entries={entries} />
            <MatchActions room={room} own={own} players={entries.length} />
          </div>
        )}
        <div className={styles.reveal}>
          <RevealedWords view={view} />
          <div className={styles.afterScores}>
            <RevealedBoards view={view} />
          </div>
        </div>
        <div className={styles.scores}>
          <TeamBars view={view} />
          <Standings entries={entries} you={me?.id} limit={STANDINGS_SHOWN} />
          <RunningScore view={view} />
          <ReactionBar connection={connection} />
          <Card
            className={styles.afterScores}
            title={isFinal && view.me?.history.length ? text.yourRounds : undefined}
          >
            {isFinal ? (
              <OwnRounds room={room} />
            ) : (
              lastPlayed && <OwnAnalysis room={room} played={lastPlayed} />
            )}
            <WatchSwitch room={room} />
          </Card>
        </div>
      </div>
      <NextStep room={room} />
    </PageFrame>
  );
}
