import { useState } from 'react';
import { useInviteTexts } from '../../texts/invite';
import { useUnreachedTexts } from '../../texts/unreached';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import styles from './Unreached.module.css';
import type { Reach } from './reach';
import { useUnreached } from './useUnreached';

function Causes({ others, isMended }: { others: string[]; isMended: boolean }) {
  const text = useUnreachedTexts();
  const invite = useInviteTexts();
  const [step, setStep] = useState(0);
  if (isMended) return <Notice tone="success">{text.reached}</Notice>;
  const causes = Object.entries(text.causes);
  const isLast = step === causes.length - 1;
  return (
    <Notice tone="warning">
      <div className={styles.causes}>
        <p>
          <strong>{text.title}</strong> {text.ifTried}
        </p>
        {causes.slice(step, step + 1).map(([key, { name, remedy }]) => (
          <p key={key}>
            <strong>{text.cause(step + 1, causes.length, name)}</strong> {remedy}{' '}
            {key === 'address' && others.length > 0 && invite.others(others)}
          </p>
        ))}
        <Button size="small" onClick={() => setStep(isLast ? 0 : step + 1)}>
          {isLast ? text.again : text.next}
        </Button>
      </div>
    </Notice>
  );
}

/** Notices that no other device has reached this computer, and goes through the causes, likeliest first. */
export function Unreached({ range, others }: Pick<Reach, 'range' | 'others'>) {
  const state = useUnreached(range);
  return state && <Causes others={others} isMended={state === 'mended'} />;
}
