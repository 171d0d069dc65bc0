import { mayEver, type SettingsInput } from '@letreiro/core';
import { useState } from 'react';
import { useLobbyTexts } from '../../texts/lobby';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { PAGE_SETTINGS, rememberSettings } from '../../connection/hosted-rooms';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { toInput } from '../settings/changes';
import { SettingsForm } from '../settings/SettingsForm';
import styles from './lobby.module.css';
import { WordSource } from './WordSource';

/** The host's form. Each change goes to the room at once, and shows while it is on its way. */
export function HostSettings({ room }: { room: ConnectedRoom }) {
  const { code, connection, view, pending } = room;
  const text = useLobbyTexts().words;
  const send = useCommand(connection);
  const [choosing, setChoosing] = useState(false);
  const { settings } = view.room;
  const value = pending.reduce(
    (sum, command) => (command.type === 'configure' ? { ...sum, ...command.settings } : sum),
    toInput(settings),
  );

  async function configure(change: SettingsInput) {
    const { ok } = await send({ type: 'configure', settings: { ...change, ...PAGE_SETTINGS } });
    if (!ok) return;
    rememberSettings(code, change);
    setChoosing(false);
  }

  const source = settings.wordCount > 0 ? text.listOf(settings.wordCount) : text.sources.dictionary;
  return (
    <>
      <div className={styles.source}>
        <p>
          {text.words}: <strong>{settings.pack?.title ?? source}</strong>
        </p>
        <Button size="small" onClick={() => setChoosing(true)}>
          {text.choose}
        </Button>
      </div>
      <SettingsForm
        value={value}
        wordCount={settings.wordCount}
        onChange={(_, change) => void configure(change)}
      />
      <Dialog open={choosing} title={text.choose} onClose={() => setChoosing(false)}>
        <WordSource
          settings={settings}
          takesList={mayEver(room, 'supply-words')}
          onChoose={(change) => void configure(change)}
        />
      </Dialog>
    </>
  );
}
