import type { SeatView } from '@letreiro/core';
import { useCommonTexts } from '../../texts/common';
import { useJoinTexts } from '../../texts/join';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState, Loading } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { isolated } from '../../game/players/PlayerName';
import styles from './join.module.css';

/** A seat that awaits the teacher, or was removed. It stays connected, so a change shows at once. */
export function Unseated({ me }: { me: SeatView }) {
  const text = useJoinTexts();
  const { goHome } = useCommonTexts().frame;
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
