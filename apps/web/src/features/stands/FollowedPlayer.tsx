import { hasOwnPace, type PlayerView, type RoomInfo } from '@letreiro/core';
import { useEffect, useRef } from 'react';
import { useCommentaryTexts } from '../../texts/commentary';
import { useWatchTexts } from '../../texts/watch';
import { Button } from '../../ui/controls/Button';
import { isolated } from '../../game/players/PlayerName';
import { boardAspect } from '../../game/rivals/aspect';
import { PlayerBoard } from '../../game/rivals/PlayerBoard';
import type { Remark } from './commentary';
import styles from './stands.module.css';

interface Props {
  room: RoomInfo;
  player: PlayerView;
  remarks: readonly Remark[];
  onStop: () => void;
}

/** One player's boards, large, with the latest remark about them. */
export function FollowedPlayer({ room, player, remarks, onStop }: Props) {
  const text = useWatchTexts();
  const sentences = useCommentaryTexts();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    panel.current?.scrollIntoView({ block: 'nearest' });
  }, [player.id]);
  const remark = remarks.find(({ playerId }) => playerId === player.id);
  const title = text.following(isolated(player.name));
  const { length } = room.prompt;
  const { boards, mode } = room.settings;
  return (
    <section ref={panel} className={styles.followed} aria-label={title}>
      <div style={{ '--aspect': boardAspect(length, boards) }}>
        <PlayerBoard {...{ player, length, boards }} countsWords={hasOwnPace(mode)} />
      </div>
      <div>
        <h2>{title}</h2>
        <p>{text.points(player.score.points)}</p>
        <p aria-live="polite">{remark && sentences[remark.kind](remark.count)}</p>
        <Button size="small" icon="close" onClick={onStop}>
          {text.unfollow}
        </Button>
      </div>
    </section>
  );
}
