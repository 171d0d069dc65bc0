import { hasTeacher, triesFor } from '@letreiro/core';
import { useResultsTexts } from '../../texts/results';
import { Button, LinkButton } from '../../ui/controls/Button';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import type { RankingLine } from '../../game/standings/ranking-line';
import { useReach } from '../invite/useInvite';
import styles from './results.module.css';
import { shareText } from './share-text';

interface Props {
  room: ConnectedRoom;
  own: RankingLine | undefined;
  players: number;
}

/** What to do with a finished match: share it, see it again, or go back to the settings. */
export function MatchActions({ room: { code, connection, view }, own, players }: Props) {
  const text = useResultsTexts();
  const send = useCommand(connection);
  const { origin, range } = useReach();
  const {
    me,
    host,
    room: { settings },
  } = view;
  const summary = [
    'Letreiro',
    own?.rank && text.placeOf(own.rank, players),
    own && text.points(own.points),
  ];
  const shared = shareText({
    heading: summary.filter(Boolean).join(' · '),
    history: me?.history ?? [],
    tries: triesFor(settings.boards),
    link: range === 'anyone' ? origin : '',
  });
  return (
    <div className={styles.actions}>
      {own && (
        <CopyButton size="small" text={shared} share>
          {text.share}
        </CopyButton>
      )}
      {me?.replayId && (
        <LinkButton size="small" icon="eye" href={`/replay/${me.replayId}`} target="_blank">
          {text.replay}
        </LinkButton>
      )}
      {host && (
        <Button
          size="small"
          icon="sliders"
          onClick={() => void send({ type: 'configure', settings: {} })}
        >
          {text.changeSettings}
        </Button>
      )}
      {host && hasTeacher(settings.kind) && (
        <LinkButton size="small" href={`/r/${code}/report`}>
          {text.report}
        </LinkButton>
      )}
    </div>
  );
}
