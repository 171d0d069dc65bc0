import { hasTeacher, mayNow } from '@letreiro/core';
import { usePaceTexts } from '../../texts/pace';
import { useResultsTexts } from '../../texts/results';
import { LinkButton } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { PAGE_SETTINGS } from '../../connection/hosted-rooms';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import type { RankingLine } from '../../game/standings/ranking-line';
import { KeepPlaying } from '../friends/KeepPlaying';
import { useRoomClub } from '../friends/useRoomClub';
import styles from './results.module.css';
import { useMatchMessage } from './useMatchMessage';

interface Props {
  room: ConnectedRoom;
  own: RankingLine | undefined;
  entries: readonly RankingLine[];
}

/** What to do with a finished match: share it, see it again, or go back to the settings. */
export function MatchActions({ room, own, entries }: Props) {
  const { code, connection, view } = room;
  const { changeQuestion, changeHint } = usePaceTexts();
  const text = useResultsTexts();
  const send = useCommand(connection);
  const {
    me,
    host,
    room: { settings },
  } = view;
  const club = useRoomClub(room);
  const shared = useMatchMessage(view, entries, club);
  return (
    <>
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
        {mayNow(room, 'configure') && (
          <Confirm
            size="small"
            icon="sliders"
            label={text.changeSettings}
            question={changeQuestion}
            onConfirm={() => send({ type: 'configure', settings: PAGE_SETTINGS })}
          >
            {changeHint}
          </Confirm>
        )}
        {host && hasTeacher(settings.kind) && (
          <LinkButton size="small" href={`/r/${code}/report`}>
            {text.report}
          </LinkButton>
        )}
      </div>
      <KeepPlaying room={room} club={club} />
    </>
  );
}
