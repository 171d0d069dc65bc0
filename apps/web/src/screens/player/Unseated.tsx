import type { SeatView } from '@letreiro/core';
import { useMessages } from '../../platform/messages';
import { messages as frameMessages } from '../../texts/frame';
import { messages } from '../../texts/join';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState, Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { isolated } from '../../game/players/PlayerName';
import styles from './join.module.css';

/** A seat that awaits the teacher, or was removed. It stays connected, so a change shows at once. */
export function Unseated({ me }: { me: SeatView }) {
  const text = useMessages(messages);
  const { goHome } = useMessages(frameMessages);
  return (
    <PageFrame width="narrow">
      {me.status === 'removed' ? (
        <ErrorState title={text.removed} action={<LinkButton href="/">{goHome}</LinkButton>}>
          {text.removedHint}
        </ErrorState>
      ) : (
        <div className={styles.heading}>
          <h1>{text.waiting(isolated(me.name))}</h1>
          <Loading label={text.waitingHint} />
        </div>
      )}
    </PageFrame>
  );
}
