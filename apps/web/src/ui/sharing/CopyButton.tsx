import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { Button, type ButtonLook } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { TextArea } from '../controls/Field';
import { toast } from '../toasts/toast';
import { copyText, shareText } from './clipboard';

interface Props extends ButtonLook {
  text: string;
  /** Prefers the phone's share sheet to the clipboard. */
  share?: boolean;
  children: ReactNode;
}

/** Copies or shares a text. Where the browser allows neither, it shows the text. */
export function CopyButton({ text, share, children, ...look }: Props) {
  const says = useCommonTexts().sharing;
  const [refused, setRefused] = useState(false);
  async function send() {
    if (share && (await shareText(text))) return;
    if (await copyText(text)) toast(says.copied);
    else setRefused(true);
  }
  return (
    <>
      <Button icon={share ? 'share' : 'copy'} {...look} onClick={() => void send()}>
        {children}
      </Button>
      {refused && (
        <Dialog open title={says.byHand} onClose={() => setRefused(false)}>
          <TextArea
            label={says.text}
            value={text}
            rows={6}
            readOnly
            onFocus={(event) => event.target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
