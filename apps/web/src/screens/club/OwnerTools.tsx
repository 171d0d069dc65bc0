import { deleteClub, eraseMember, readSlips } from '@letreiro/client';
import type { FriendsView, Slips } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useClubTexts } from '../../texts/club';
import { Confirm } from '../../ui/controls/Confirm';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { classes } from '../../ui/theme/classes';
import { forgetClub } from '../../connection/clubs';
import { isolated, PlayerName } from '../../game/players/PlayerName';
import { accessTo } from '../../features/friends/membership';
import { useAttempt } from '../../features/friends/useAttempt';
import { accessLink } from './access-link';
import styles from './club.module.css';

interface Props {
  club: FriendsView;
  origin: string;
  ownerToken: string;
  onChange: () => void;
}

/** Lets the owner give a friend who lost their key a way back in, remove someone, or delete the club. */
export function OwnerTools({ club: { id, me, standings }, origin, ownerToken, onChange }: Props) {
  const text = useClubTexts();
  const { attempt } = useAttempt();
  const [slips, setSlips] = useState<Slips['slips']>([]);
  const members = standings.length;
  useEffect(() => {
    void readSlips(accessTo(id, ownerToken)).then((reply) => reply.ok && setSlips(reply.slips));
  }, [id, ownerToken, members]);

  async function remove(memberId: string) {
    await attempt(eraseMember(accessTo(id, ownerToken), memberId));
    onChange();
  }

  async function deleteAll() {
    if (!(await attempt(deleteClub(accessTo(id, ownerToken))))) return;
    forgetClub(id);
    location.assign('/');
  }

  return (
    <>
      <ul className={classes(styles.lines, styles.members)}>
        {slips
          .filter(({ memberId }) => memberId !== me)
          .map(({ memberId, name, memberKey }) => (
            <li key={memberId}>
              <strong>
                <PlayerName name={name} />
              </strong>
              <CopyButton size="small" text={accessLink(origin, id, { memberKey })}>
                {text.memberLink}
              </CopyButton>
              <Confirm
                size="small"
                variant="quiet"
                label={text.remove}
                question={text.removeQuestion(isolated(name))}
                onConfirm={() => remove(memberId)}
              >
                {text.removeHint}
              </Confirm>
            </li>
          ))}
      </ul>
      <Confirm
        size="small"
        variant="danger"
        label={text.deleteClub}
        question={text.deleteQuestion}
        onConfirm={deleteAll}
      >
        {text.deleteHint}
      </Confirm>
    </>
  );
}
