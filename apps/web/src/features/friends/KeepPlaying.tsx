import { keepPlaying } from '@letreiro/client';
import { isPacedByGroup, LIMITS, type FriendsView, type Outcome } from '@letreiro/core';
import { useState } from 'react';
import { useFriendsTexts } from '../../texts/friends';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { keepClub } from '../../connection/clubs';
import { useCredentials } from '../../connection/credentials';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './friends.module.css';
import { pageOfFriends } from './membership';
import { useSeasonLine } from './season-line';
import { useAttempt } from './useAttempt';

async function becomeMember(code: string, token: string, name?: string): Promise<Outcome> {
  const joined = await keepPlaying(location.origin, code, token, name);
  if (!joined.ok) return joined;
  const { id, clubName, memberKey, ownerToken } = joined;
  keepClub({ id, kind: 'friends', name: clubName, memberKey, ...(ownerToken && { ownerToken }) });
  return joined;
}

/** On the podium: turns the room into a club, joins the one that it is, or shows its season. */
export function KeepPlaying({ room, club }: { room: ConnectedRoom; club: FriendsView | null }) {
  const text = useFriendsTexts();
  const season = useSeasonLine(club);
  const { busy, attempt } = useAttempt();
  const [name, setName] = useState<string | null>(null);
  const { code, token, view } = room;
  // A second seat's key would take the place of this browser's own.
  const { spare } = useCredentials(code);
  if (!token || spare || !isPacedByGroup(view.room.settings.kind)) return null;

  if (club) {
    return (
      <Card title={club.name} className={styles.club}>
        <p translate="no">{season}</p>
        <LinkButton href={pageOfFriends(club.id)}>{text.open}</LinkButton>
      </Card>
    );
  }
  if (view.room.club) {
    return (
      <Card className={styles.club}>
        <p>{text.isClub}</p>
        <Button busy={busy} onClick={() => void attempt(becomeMember(code, token))}>
          {text.join}
        </Button>
      </Card>
    );
  }
  if (view.players.filter(({ bot }) => !bot).length < 2) return null;
  const suggested = view.room.settings.label || text.nameFor(view.me?.name ?? '');
  return (
    <>
      <Button icon="person" onClick={() => setName(suggested)}>
        {text.keep}
      </Button>
      <Dialog open={name !== null} title={text.keep} onClose={() => setName(null)}>
        <form
          className={styles.form}
          onSubmit={(event) => {
            event.preventDefault();
            if (!busy) void attempt(becomeMember(code, token, name?.trim() || suggested));
          }}
        >
          <p>{text.pitch}</p>
          <Field
            label={text.clubName}
            value={name ?? ''}
            maxLength={LIMITS.labelLength}
            dir="auto"
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit" variant="primary" busy={busy}>
            {text.create}
          </Button>
        </form>
      </Dialog>
    </>
  );
}
