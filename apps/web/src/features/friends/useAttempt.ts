import { useFriendsTexts } from '../../texts/friends';
import { useRequest } from '../../connection/useRequest';

/** A button's request among friends, where a name is taken by a member and not by a seat. */
export function useAttempt() {
  const { busy, run } = useRequest(undefined, { 'name-taken': useFriendsTexts().nameTaken });
  return { busy, attempt: run };
}
