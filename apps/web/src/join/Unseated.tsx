import type { SeatView } from '@letreiro/core';
import { LinkButton } from '../controls/Button';
import { ErrorState, Loading } from '../feedback/states';
import { messages as frameMessages } from '../frame/messages';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';
import { isolated } from '../players/PlayerName';
import styles from './join.module.css';
import { messages } from './messages';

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
