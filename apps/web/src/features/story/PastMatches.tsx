import { request } from '@letreiro/client';
import { hasTeacher, isGroupRoom, type PastMatch } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStoryTexts } from '../../texts/story';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './story.module.css';

/** Links to the replays of a room's matches. In a class they are the teacher's alone. */
export function PastMatches({ room: { code, hostToken, view } }: { room: ConnectedRoom }) {
  const text = useStoryTexts();
  const [replays, setReplays] = useState<PastMatch[]>([]);
  const { match, phase, settings } = view.room;
  const ended = phase === 'finished' || phase === 'lobby' ? match : match - 1;
  const mayList = isGroupRoom(settings.kind) && (!hasTeacher(settings.kind) || view.host !== null);
  useEffect(() => {
    if (!mayList || ended === 0) return;
    const route = `rooms/${code}/replays`;
    void request<{ replays: PastMatch[] }>(location.origin, route, { token: hostToken }).then(
      (reply) => reply.ok && setReplays(reply.replays),
    );
  }, [code, hostToken, mayList, ended]);

  if (replays.length === 0) return null;
  return (
    <Card title={text.replays}>
      <ul className={styles.replays}>
        {replays.map(({ match, replayId }) => (
          <li key={match}>
            <LinkButton size="small" icon="eye" href={`/replay/${replayId}`} target="_blank">
              {text.replay(match)}
            </LinkButton>
          </li>
        ))}
      </ul>
    </Card>
  );
}
