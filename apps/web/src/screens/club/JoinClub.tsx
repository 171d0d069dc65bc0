import { joinClub, randomId } from '@letreiro/client';
import { LIMITS, type ClubPreview } from '@letreiro/core';
import { useState } from 'react';
import { useClubTexts } from '../../texts/club';
import { useFriendsTexts } from '../../texts/friends';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { keepClub } from '../../connection/clubs';
import { lastName } from '../../connection/last-name';
import { useRefusalText } from '../../connection/useRefusalText';
import styles from '../../features/friends/friends.module.css';

/** What someone with the link and no key sees: whether a game is on, and a way to become a member. */
export function JoinClub({ club }: { club: Pick<ClubPreview, 'id' | 'name' | 'game'> }) {
  const text = useClubTexts();
  const { join: joinLabel, nameTaken } = useFriendsTexts();
  const explain = useRefusalText();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');
  const [name, setName] = useState(lastName.get);
  // A reply lost to bad wifi must not leave the name taken by nobody.
  const [requestId] = useState(randomId);

  async function join() {
    setBusy(true);
    const joined = await joinClub(location.origin, club.id, name.trim(), requestId);
    setBusy(false);
    if (!joined.ok) {
      setError(joined.error.code === 'name-taken' ? nameTaken : explain(joined.error));
      return;
    }
    lastName.set(joined.name);
    keepClub({ id: club.id, kind: 'friends', name: club.name, memberKey: joined.memberKey });
  }

  return (
    <Card title={club.game ? text.gameOn(club.game.players) : text.noGame}>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          if (!busy) void join();
        }}
      >
        <Field
          label={text.yourName}
          hint={text.nameHint}
          error={error}
          value={name}
          required
          pattern=".*\S.*"
          maxLength={LIMITS.nameLength}
          autoComplete="nickname"
          autoCapitalize="words"
          dir="auto"
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {joinLabel}
        </Button>
      </form>
    </Card>
  );
}
