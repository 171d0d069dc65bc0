import { useState, type ReactNode } from 'react';
import { useCommonTexts } from '../../texts/common';
import { IconButton } from '../controls/Button';
import { Dialog } from '../controls/Dialog';
import { defineLater } from '../feedback/later';
import { NotLoaded } from '../feedback/NotLoaded';

const usePreferencesCode = defineLater(() => import('./Preferences'));

/** The header's menu: a screen's own options, then the preferences. */
export function PreferencesMenu({ children }: { children?: ReactNode }) {
  const { title } = useCommonTexts().preferences;
  const [code, failed] = usePreferencesCode();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="sliders" label={title} onClick={() => setOpen(true)} />
      <Dialog open={open} title={title} onClose={() => setOpen(false)}>
        {children}
        {code ? <code.Preferences /> : <NotLoaded failed={failed} />}
      </Dialog>
    </>
  );
}
