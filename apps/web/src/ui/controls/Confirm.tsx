import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { Button, type ButtonLook } from './Button';
import styles from './Confirm.module.css';
import { Dialog } from './Dialog';

interface Props extends ButtonLook {
  label: string;
  question: string;
  /** What will happen. */
  children: ReactNode;
  onConfirm: () => Promise<unknown>;
}

/** A button for what cannot be undone: it asks first. */
export function Confirm({ label, question, children, onConfirm, ...look }: Props) {
  const text = useCommonTexts().confirm;
  const [step, setStep] = useState<'closed' | 'asking' | 'doing'>('closed');

  async function confirm() {
    setStep('doing');
    await onConfirm();
    setStep('closed');
  }

  return (
    <>
      <Button {...look} onClick={() => setStep('asking')}>
        {label}
      </Button>
      <Dialog open={step !== 'closed'} title={question} onClose={() => setStep('closed')}>
        <p>{children}</p>
        <div className={styles.answers}>
          <Button onClick={() => setStep('closed')}>{text.cancel}</Button>
          {/* It reads like the button that asked, whose second press must not answer. */}
          <Button
            variant="danger"
            data-key="confirm"
            busy={step === 'doing'}
            onClick={() => void confirm()}
          >
            {label}
          </Button>
        </div>
      </Dialog>
    </>
  );
}
