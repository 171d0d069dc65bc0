import { useState } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { toFragment } from '../../connection/credentials';
import type { ControlledRoom } from './controlled-room';
import { PrivateLink } from './PrivateLink';

/** Opens the console on another device. It warns first: a class can scan a projected QR code. */
export function MoveConsole({ code, hostToken }: ControlledRoom) {
  const text = useConsoleTexts();
  const [step, setStep] = useState<'closed' | 'warning' | 'shown'>('closed');
  return (
    <>
      <Button onClick={() => setStep('warning')}>{text.moveConsole}</Button>
      <Dialog open={step !== 'closed'} title={text.moveConsole} onClose={() => setStep('closed')}>
        {step === 'shown' ? (
          <PrivateLink path={`/r/${code}/host${toFragment({ hostToken })}`}>
            {text.hostLink}
          </PrivateLink>
        ) : (
          <>
            <p>{text.moveConsoleHint}</p>
            <Button variant="primary" icon="eye" onClick={() => setStep('shown')}>
              {text.showQr}
            </Button>
          </>
        )}
      </Dialog>
    </>
  );
}
