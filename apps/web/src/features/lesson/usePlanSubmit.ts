import { DEFAULT_SETTINGS, type Outcome, type SettingsInput } from '@letreiro/core';
import { useState } from 'react';
import { useClassroomTexts } from '../../texts/classroom';
import { useRefusalText } from '../../connection/useRefusalText';
import { isBoxShown } from '../word-list/AddWords';
import { listDraft } from '../word-list/draft';
import { filledEntries, isVerbatim, problemsOf } from '../word-list/entries';
import { focusFirstProblem } from '../word-list/EntryTable';
import { focusReading } from '../word-list/HowItWasRead';
import { isInDoubt, lastRead, useLastRead, type LastRead } from '../word-list/last-read';
import { addTyped } from '../word-list/reading';
import { useFailureText } from '../word-list/useFailureText';
import { toSettings, type Plan } from './plan';

/** Checks a plan with the list in the editor, hands its settings to `apply`, and explains any no. */
export function usePlanSubmit(apply: (settings: SettingsInput) => Promise<Outcome>) {
  const text = useClassroomTexts();
  const explainRefusal = useRefusalText();
  const explainFailure = useFailureText();
  const [busy, setBusy] = useState(false);
  const [failed, setFailed] = useState<{ problem: string | null; read: LastRead | null }>();
  // What was said of one reading is not left standing over the next.
  const problem = useLastRead() === failed?.read ? failed.problem : null;

  async function checkList({ settings }: Plan): Promise<string | null> {
    const { language = DEFAULT_SETTINGS.language } = settings;
    // Words still in the box count: nobody should have to know that they were to be added first.
    // Out of sight they join no other words, but may be the whole list.
    const { typed, typedFor, serial, entries: listed } = listDraft.get();
    const isWholeList = typedFor === serial && filledEntries(listed).length === 0;
    if (typed.trim() && (isBoxShown() || isWholeList)) {
      const read = await addTyped(language);
      if (!read.ok) return explainFailure(read.error);
      const isAsTyped = typedFor === serial && isVerbatim(typed, read.entries);
      if (!isAsTyped && read.doubts.length === 0) {
        requestAnimationFrame(focusReading);
        return read.skipped.some(({ reason }) => reason !== 'header')
          ? text.linesLeftOut
          : text.checkReading;
      }
    }
    if (isInDoubt(lastRead())) {
      requestAnimationFrame(focusReading);
      return text.answerDoubt;
    }
    const { entries } = listDraft.get();
    if (filledEntries(entries).length === 0) return text.noWords;
    if (!problemsOf(entries, language).some(Boolean)) return null;
    requestAnimationFrame(focusFirstProblem);
    return text.mendList;
  }

  async function attempt(plan: Plan, words?: SettingsInput['words']): Promise<string | null> {
    if (plan.source === 'pack' && !plan.settings.pack) return text.noPack;
    const flaw = plan.source === 'own' && !words ? await checkList(plan) : null;
    if (flaw) return flaw;
    const outcome = await apply(toSettings(plan, words ?? filledEntries(listDraft.get().entries)));
    return outcome.ok ? null : explainRefusal(outcome.error);
  }

  /** `words` stands in for the editor's list. */
  async function submit(plan: Plan, words?: SettingsInput['words']): Promise<void> {
    setBusy(true);
    setFailed(undefined);
    setFailed({ problem: await attempt(plan, words), read: lastRead() });
    setBusy(false);
  }

  return { busy, problem, submit, clearProblem: () => setFailed(undefined) };
}
