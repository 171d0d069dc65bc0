import { LIMITS, type ListedWord, type PublicSettings, type SettingsInput } from '@letreiro/core';
import { useState } from 'react';
import { useStore } from '../../platform/store';
import { useClassroomTexts } from '../../texts/classroom';
import { useConsoleTexts } from '../../texts/console';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { PAGE_SETTINGS, rememberSettings } from '../../connection/hosted-rooms';
import { Aids, VoiceCheck } from '../../features/lesson/Aids';
import { forList, planOf, toSettings, withSettings, type Plan } from '../../features/lesson/plan';
import { TeamCount } from '../../features/lesson/TeamCount';
import { usePlanSubmit } from '../../features/lesson/usePlanSubmit';
import { WordSource } from '../../features/lesson/WordSource';
import { toInput } from '../../features/settings/changes';
import { SettingsForm } from '../../features/settings/SettingsForm';
import { listDraft, openList } from '../../features/word-list/draft';
import { filledEntries } from '../../features/word-list/entries';
import type { ControlledRoom } from './controlled-room';

function planFor(settings: PublicSettings, words: ListedWord[]): Plan {
  // A match that plays the whole list goes on doing so when the list changes.
  const rounds =
    !settings.pack && settings.rounds === settings.wordCount ? undefined : settings.rounds;
  return planOf({ ...toInput(settings), rounds, words });
}

interface Props extends ControlledRoom {
  /** The room's words, which stay hidden unless the teacher asks to change them. */
  list: ListedWord[];
  onClose: () => void;
}

/** A classroom's settings, between matches. */
export function ChangeSettings({ code, connection, view: { room }, list, onClose }: Props) {
  const text = useConsoleTexts();
  const classroomText = useClassroomTexts();
  const [chosen, setPlan] = useState(() => planFor(room.settings, list));
  const [wordsShown, setWordsShown] = useState(false);
  const draft = useStore(listDraft);
  const plan = wordsShown ? forList(chosen, draft.serial) : chosen;
  const words = wordsShown && plan.source === 'own' ? filledEntries(draft.entries) : list;
  const settings = toSettings(plan, words);
  const change = (changed: SettingsInput) => setPlan(withSettings(plan, changed));

  const { busy, problem, submit } = usePlanSubmit(async (asked) => {
    const ack = await connection.send({
      type: 'configure',
      settings: { ...asked, ...PAGE_SETTINGS },
    });
    if (ack.ok) {
      rememberSettings(code, asked);
      onClose();
    }
    return ack;
  });

  function showWords() {
    if (plan.source === 'own') openList({ name: '', entries: list });
    setPlan({ ...plan, list: listDraft.get().serial });
    setWordsShown(true);
  }

  return (
    <Dialog open title={text.changeSettings} onClose={onClose}>
      <Field
        label={classroomText.label}
        maxLength={LIMITS.labelLength}
        value={settings.label}
        onChange={(event) => change({ label: event.target.value })}
      />
      {wordsShown ? (
        <WordSource plan={plan} onChange={setPlan} />
      ) : (
        <Button icon="eye" onClick={showWords}>
          {text.changeWords}
        </Button>
      )}
      {!settings.sharedBoard && <TeamCount settings={settings} onChange={change} />}
      <Aids settings={settings} onChange={change} />
      <VoiceCheck settings={settings} />
      <SettingsForm
        nested
        value={settings}
        wordCount={plan.source === 'dictionary' ? 0 : Math.max(1, words.length)}
        onChange={(_, changed) => change(changed)}
      />
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button
        variant="primary"
        busy={busy}
        onClick={() => void submit(plan, wordsShown ? undefined : list)}
      >
        {text.saveSettings}
      </Button>
    </Dialog>
  );
}
