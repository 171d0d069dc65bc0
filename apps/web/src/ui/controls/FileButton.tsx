import { useRef, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  accept: string;
  busy: boolean;
  onFile: (file: File) => void;
  children: ReactNode;
}

/** A button that opens the system's file picker. */
export function FileButton({ accept, busy, onFile, children }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button busy={busy} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Or choosing the same file again, once mended, would be no change.
          target.value = '';
        }}
      />
    </>
  );
}
