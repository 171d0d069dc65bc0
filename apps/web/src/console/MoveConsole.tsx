import { useState } from 'react';
import { Button } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { useMessages } from '../i18n/messages';
import { toFragment } from '../room/credentials';
import type { Desk } from './desk';
import { messages } from './messages';
import { PrivateLink } from './PrivateLink';

/** Opens the console on another device. It warns first: a class can scan a projected QR code. */
export function MoveConsole({ code, hostToken }: Desk) {
  const text = useMessages(messages);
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
