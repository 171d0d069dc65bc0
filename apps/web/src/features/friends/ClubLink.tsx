import type { RoomPreview } from '@letreiro/core';
import { useStore } from '../../platform/store';
import { useFetched } from '../../platform/useFetched';
import { useFriendsTexts } from '../../texts/friends';
import { LinkButton } from '../../ui/controls/Button';
import { keptClubs } from '../../connection/clubs';
import { pageOfFriends } from './membership';

/** The way back from a club's room to its page, for a member. */
export function ClubLink({ code }: { code: string }) {
  const text = useFriendsTexts();
  const room = useFetched<RoomPreview>(`rooms/${code}`);
  const club = useStore(keptClubs).find(({ id }) => room?.ok && id === room.club?.id);
  return club && <LinkButton href={pageOfFriends(club.id)}>{text.open}</LinkButton>;
}
