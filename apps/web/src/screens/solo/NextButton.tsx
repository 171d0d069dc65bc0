import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button';

interface Props {
  onPress: () => unknown;
  children: ReactNode;
}

/** The way on. It takes the focus, so that Enter presses it, and is busy until its work is done. */
export function NextButton({ onPress, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const [busy, setBusy] = useState(false);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  async function press() {
    setBusy(true);
    await onPress();
    setBusy(false);
  }
  return (
    <Button ref={button} variant="primary" icon="next" busy={busy} onClick={() => void press()}>
      {children}
    </Button>
  );
}
