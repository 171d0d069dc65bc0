import type { FriendsView } from '@letreiro/core';
import { useClubTexts } from '../../texts/club';
import { useWordLanguage } from '../../texts/loading';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { accessTo, pageOfFriends } from '../../features/friends/membership';
import { useSeasonLine } from '../../features/friends/season-line';
import { useAttempt } from '../../features/friends/useAttempt';
import { NetworkHelp } from '../../features/invite/NetworkHelp';
import { useReach } from '../../features/invite/useInvite';
import styles from './club.module.css';
import { CHALLENGE, GAMES, goAndPlay, languageOf } from './games';

interface Props {
  club: FriendsView;
  memberKey: string;
  season: number | undefined;
}

/** Whether a game is on, the way into it or to a new one, and the link that calls the others. */
export function Play({ club, memberKey, season }: Props) {
  const text = useClubTexts();
  const spoken = useWordLanguage();
  const reach = useReach();
  const score = useSeasonLine(club, season);
  const { busy, attempt } = useAttempt();
  const play = (game: keyof typeof GAMES) =>
    void attempt(goAndPlay(accessTo(club.id, memberKey), GAMES[game], languageOf(club) ?? spoken));
  const message = [`Letreiro · ${club.name}`, score, reach.origin + pageOfFriends(club.id)];
  return (
    <Card title={club.game ? text.gameOn(club.game.players) : text.noGame}>
      <Button variant="primary" size="large" icon="play" busy={busy} onClick={() => play('match')}>
        {club.game ? text.enterGame : text.startGame}
      </Button>
      <div className={styles.buttons}>
        <Button icon="flag" busy={busy} onClick={() => play('challenge')}>
          {GAMES.challenge.find(club) ? text.enterChallenge : text.startChallenge}
        </Button>
        <CopyButton share text={message.filter(Boolean).join('\n')}>
          {text.invite}
        </CopyButton>
      </div>
      <p className={styles.note}>{text.challengeHint(CHALLENGE.words, CHALLENGE.days)}</p>
      <NetworkHelp {...reach} />
    </Card>
  );
}
