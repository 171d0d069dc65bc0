import { hasTeacher, type RoomPreview } from '@letreiro/core';
import { useFetched } from '../../platform/useFetched';
import { useHistoryTexts } from '../../texts/history';
import { LinkButton } from '../../ui/controls/Button';
import { toast } from '../../ui/toasts/toast';
import type { HostedRoom } from '../../connection/hosted-rooms';
import { isolated } from '../../game/players/PlayerName';
import { DeleteRoom } from '../../features/delete-room/DeleteRoom';
import styles from './history.module.css';
import { useRoomTitle } from './useRoomTitle';

interface Props {
  room: HostedRoom;
  chosen: boolean;
  onChoose: (chosen: boolean) => void;
}

/** One room of the list. Once it has expired, its words can still be repeated. */
export function PastRoom({ room, chosen, onChoose }: Props) {
  const text = useHistoryTexts();
  const { name, date } = useRoomTitle()(room);
  const { code, kind, settings } = room;
  const preview = useFetched<RoomPreview>(`rooms/${code}`);

  const expired = preview?.ok === false && preview.error.code === 'room-not-found';
  const words = settings.words?.map(({ word }) => word) ?? [];
  const about = [
    date,
    preview?.ok && text.players(preview.players),
    preview?.ok && preview.settings.pack?.title,
    words.length > 0 && text.words(words.length),
    preview?.ok && preview.phase !== 'finished' && text.open,
  ];
  return (
    <li className={styles.room} data-chosen={chosen}>
      <input
        type="checkbox"
        aria-label={text.compare(isolated(name))}
        checked={chosen}
        disabled={expired && !chosen}
        onChange={(event) => onChoose(event.target.checked)}
      />
      <div className={styles.about}>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <p>{about.filter(Boolean).join(' · ')}</p>
        {expired && <p>{text.expired}</p>}
      </div>
      <div className={styles.actions}>
        {!expired && (
          <>
            <LinkButton size="small" variant="primary" href={`/r/${code}/report`}>
              {text.report}
            </LinkButton>
            <LinkButton size="small" href={hasTeacher(kind) ? `/r/${code}/host` : `/r/${code}`}>
              {text.enter}
            </LinkButton>
          </>
        )}
        {hasTeacher(kind) && (
          <LinkButton size="small" href={`/classroom#repeat=${code}`}>
            {text.repeat}
          </LinkButton>
        )}
        <DeleteRoom
          size="small"
          variant="quiet"
          {...{ room, name, expired }}
          inClass={preview?.ok && preview.club?.kind === 'class'}
          onDeleted={() => toast(text.deleted)}
        />
      </div>
    </li>
  );
}
