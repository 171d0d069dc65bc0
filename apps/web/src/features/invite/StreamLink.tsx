import { hasHiddenBoards } from '@letreiro/core';
import { useStreamTexts } from '../../texts/stream';
import { CopyButton } from '../../ui/sharing/CopyButton';
import type { ConnectedRoom } from '../../connection/useRoom';
import styles from './StreamLink.module.css';
import { useInvite } from './useInvite';

/** For the host: copies the address of the view for a stream. It holds the code, so it is not shown. */
export function StreamLink({ room: { code, view } }: { room: ConnectedRoom }) {
  const text = useStreamTexts();
  const { link } = useInvite(code);
  if (!view.host || !hasHiddenBoards(view.room.settings)) return null;
  const query = view.me ? `?follow=${view.me.playerId}` : '';
  return (
    <div className={styles.link}>
      <CopyButton size="small" text={`${link}/stream${query}`}>
        {text.copy}
      </CopyButton>
      <small>{text.hint}</small>
    </div>
  );
}
