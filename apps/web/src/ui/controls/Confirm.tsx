import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { Button, type ButtonLook } from './Button';
import styles from './Confirm.module.css';
import { Dialog } from './Dialog';

interface Props {
  label: string;
  question: string;
  /** What will happen. */
  children: ReactNode;
  onConfirm: () => Promise<unknown>;
}

/** The question alone, for what a key asks for. */
export function ConfirmDialog(props: Props & { open: boolean; onClose: () => void }) {
  const { open, label, question, children, onConfirm, onClose } = props;
  const text = useCommonTexts().confirm;
  const [busy, setBusy] = useState(false);

  async function confirm() {
    setBusy(true);
    await onConfirm();
    setBusy(false);
    onClose();
  }

  return (
    <Dialog open={open} title={question} onClose={onClose}>
      <p>{children}</p>
      <div className={styles.answers}>
        <Button onClick={onClose}>{text.cancel}</Button>
        {/* It reads like the button that asked, whose second press must not answer. */}
        <Button variant="danger" data-key="confirm" busy={busy} onClick={() => void confirm()}>
          {label}
        </Button>
      </div>
    </Dialog>
  );
}

/** A button for what cannot be undone: it asks first. */
export function Confirm({ label, question, children, onConfirm, ...look }: Props & ButtonLook) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...look} onClick={() => setOpen(true)}>
        {label}
      </Button>
      <ConfirmDialog {...{ open, label, question, onConfirm }} onClose={() => setOpen(false)}>
        {children}
      </ConfirmDialog>
    </>
  );
}
