import { readFriends, shareDaily } from '@letreiro/client';
import { isClass, type FriendsView } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useStore } from '../../platform/store';
import { useFriendsTexts } from '../../texts/friends';
import { LinkButton } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import { keptClubs } from '../../connection/clubs';
import type { ConnectedRoom } from '../../connection/useRoom';
import { isSameWord } from '../alone/daily-seats';
import { DailyResults } from './DailyResults';
import { accessTo, pageOfFriends } from './membership';

function ClubDaily({
  id,
  memberKey,
  room,
}: {
  id: string;
  memberKey: string;
  room: ConnectedRoom;
}) {
  const text = useFriendsTexts();
  const [club, setClub] = useState<FriendsView | null>(null);
  const { code, token, status, view } = room;
  useEffect(() => {
    // Sent again whenever the wifi comes back: the club keeps a day's first result.
    if (!token || status !== 'online') return;
    const access = accessTo(id, memberKey);
    void shareDaily(access, { code, token })
      .then(() => readFriends(access))
      .then((reply) => reply.ok && setClub(reply));
  }, [id, memberKey, code, token, status]);

  const { day, settings } = view.room;
  const table = day
    ? club?.daily.find((other) => isSameWord(other, { ...settings, day }))
    : undefined;
  if (!club || !table) return null;
  const open = (
    <LinkButton size="small" href={pageOfFriends(id)}>
      {text.open}
    </LinkButton>
  );
  return (
    <Card title={club.name} action={open}>
      <DailyResults club={club} table={table} />
    </Card>
  );
}

/** Puts a finished daily word in the table of each of this person's clubs, and shows those tables. */
export function ClubsDaily({ room }: { room: ConnectedRoom }) {
  return useStore(keptClubs).map(
    ({ id, kind, memberKey }) =>
      !isClass({ kind }) && memberKey && <ClubDaily key={id} {...{ id, memberKey, room }} />,
  );
}
