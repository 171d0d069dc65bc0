import { usePaceTexts } from '../../texts/pace';
import { useResultsTexts } from '../../texts/results';
import { Notice } from '../../ui/feedback/Notice';
import { Card } from '../../ui/frame/Card';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ownPlayer } from '../../connection/own-player';
import type { ConnectedRoom } from '../../connection/useRoom';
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
import { untold } from '../story/best-boards';
import { PlayersStory } from '../story/PlayersStory';
import { MatchActions } from './MatchActions';
import { NextStep } from './NextStep';
import { Outcome } from './Outcome';
import { OwnRounds, OwnAnalysis } from './OwnRounds';
import styles from './results.module.css';
import { RunningScore } from './RunningScore';
import { Verdict } from './Verdict';

const STANDINGS_SHOWN = 10;

/** After a round: the word, everyone's letters and the standings. After the last, the podium too. */
export function Results({ room }: { room: ConnectedRoom }) {
  const text = useResultsTexts();
  const { outOfMatch } = usePaceTexts();
  const { view, connection } = room;
  const entries = useStandings(view);
  const me = ownPlayer(view);
  const isFinal = view.room.phase === 'finished';
  const own = entries.find(({ id }) => id === me?.id);
  const lastPlayed = view.me?.history.find(({ round }) => round === view.room.round);

  return (
    <PageFrame
      width="wide"
      header={!isFinal && <Status room={room} />}
      menu={<SeatMenu room={room} />}
    >
      {isFinal ? <Outcome {...{ view, entries, own }} /> : <Verdict view={view} />}
      {!isFinal && me?.outAfter !== undefined && (
        <Notice tone="warning">{me.outAfter === view.room.round ? text.putOut : outOfMatch}</Notice>
      )}
      <div className={styles.columns} data-final={isFinal}>
        {isFinal && (
          <div className={styles.podium}>
            <TeamBars view={view} />
            <Podium entries={entries} />
            <MatchActions room={room} own={own} entries={entries} />
          </div>
        )}
        <div className={styles.reveal}>
          <RevealedWords view={view} />
          <PlayersStory room={room} className={styles.afterScores} />
          <div className={styles.afterScores}>
            <RevealedBoards view={view} players={untold(view, view.players)} />
          </div>
        </div>
        <div className={styles.scores}>
          {!isFinal && <TeamBars view={view} />}
          <Standings entries={entries} you={me?.id} limit={STANDINGS_SHOWN} />
          <RunningScore view={view} />
          <ReactionBar connection={connection} />
          <Card title={isFinal && view.me?.history.length ? text.yourRounds : undefined}>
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
