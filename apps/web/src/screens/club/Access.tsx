import type { FriendsView } from '@letreiro/core';
import { useState } from 'react';
import { useClubTexts } from '../../texts/club';
import { Card } from '../../ui/frame/Card';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { useReach } from '../../features/invite/useInvite';
import { accessLink } from './access-link';
import styles from './club.module.css';
import { OwnerTools } from './OwnerTools';

interface Props {
  club: FriendsView;
  memberKey: string;
  ownerToken: string | undefined;
  onChange: () => void;
}

/** What is seldom needed, folded away: a member's private link, and the owner's tools. */
export function Access({ club, memberKey, ownerToken, onChange }: Props) {
  const text = useClubTexts();
  const { origin } = useReach();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Card>
      <details
        className={styles.folded}
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary>{text.access}</summary>
        <div>
          <CopyButton text={accessLink(origin, club.id, { memberKey, ownerToken })}>
            {text.ownLink}
          </CopyButton>
          <p className={styles.note}>{text.ownLinkHint}</p>
          {isOpen && ownerToken && <OwnerTools {...{ club, origin, ownerToken, onChange }} />}
        </div>
      </details>
    </Card>
  );
}
