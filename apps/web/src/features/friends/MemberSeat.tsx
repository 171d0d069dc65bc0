import { useState, type ReactNode } from 'react';
import { useStore } from '../../platform/store';
import { useFriendsTexts } from '../../texts/friends';
import { Button } from '../../ui/controls/Button';
import { keptClubs } from '../../connection/clubs';
import { isolated } from '../../game/players/PlayerName';
import { sitAsMember } from './membership';
import { useAttempt } from './useAttempt';

interface Props {
  code: string;
  clubId: string;
  /** The way in for a guest. */
  children: ReactNode;
}

/** Seats a member who came by the room's link as themselves, so that the match counts for them. */
export function MemberSeat({ code, clubId, children }: Props) {
  const text = useFriendsTexts();
  const { busy, attempt } = useAttempt();
  const [isGuest, setIsGuest] = useState(false);
  const { name, memberKey } = useStore(keptClubs).find(({ id }) => id === clubId) ?? {};
  if (isGuest || !name || !memberKey) return children;
  return (
    <>
      <p>{text.playFor(isolated(name))}</p>
      <Button
        variant="primary"
        size="large"
        icon="play"
        busy={busy}
        onClick={() => void attempt(sitAsMember(code, memberKey))}
      >
        {text.play}
      </Button>
      <Button variant="quiet" size="small" onClick={() => setIsGuest(true)}>
        {text.notMe}
      </Button>
    </>
  );
}
