import { useEffect, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { useHydrated } from '../../platform/location';
import { useCommonTexts } from '../../texts/common';
import { Toasts } from '../toasts/Toasts';
import { IconButton } from './Button';
import styles from './Dialog.module.css';

interface Props {
  open: boolean;
  title: string;
  fullScreen?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A native modal dialog, whose content exists only while it is open. It stands at the end of the
 * page, out of reach of the styles around the button that opens it.
 */
export const Dialog = (props: Props) =>
  useHydrated() && createPortal(<Modal {...props} />, document.body);

function Modal({ open, title, fullScreen, onClose, children }: Props) {
  const text = useCommonTexts().controls;
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);
  // Only closing hands the focus back: a dialog that is just taken off the page drops it.
  useLayoutEffect(() => {
    const element = dialog.current;
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-labelledby={titleId}
      data-full-screen={fullScreen}
      closedby="any"
      // `cancel` comes at once and `close` a frame later, when the dialog may be open again.
      onCancel={(event) => {
        // React also hands this dialog the cancel of a file picker or dialog inside it.
        if (event.target === event.currentTarget) onClose();
      }}
      onClose={(event) => {
        if (open && !event.currentTarget.open) onClose();
      }}
    >
      {open && (
        <>
          <div className={styles.heading}>
            <h2 id={titleId}>{title}</h2>
            <IconButton icon="close" label={text.close} onClick={onClose} />
          </div>
          <div className={styles.body}>{children}</div>
          {/* A modal dialog covers and silences the page's own toasts. */}
          <Toasts />
        </>
      )}
    </dialog>
  );
}
