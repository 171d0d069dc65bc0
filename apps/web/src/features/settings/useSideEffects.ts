import type { SettingsChange } from '@letreiro/core';
import { useSettingsTexts } from '../../texts/settings';
import { toast } from '../../ui/toasts/toast';
import { formatDuration } from './duration';

/** Tells what had to give way for a change: those settings may be folded out of sight. */
export function useSideEffects(): (asked: SettingsChange, whole: SettingsChange) => void {
  const text = useSettingsTexts();
  return (asked, whole) => {
    const { mode, boards, strictness, teams, roundSeconds, ownWords, cipher } = whole;
    const described = {
      mode: mode && `${text.mode}: ${text.modes[mode]}`,
      boards: boards && `${text.boards}: ${boards}`,
      strictness: strictness && `${text.strictness}: ${text.strictnesses[strictness]}`,
      teams: teams && text.teamCount(teams),
      roundSeconds: roundSeconds && `${text.totalTime}: ${formatDuration(roundSeconds)}`,
      ownWords: ownWords === false && text.turnedOff(text.ownWords.label),
      cipher: cipher === false && text.turnedOff(text.cipher.label),
      firstLetter: whole.firstLetter === false && text.turnedOff(text.firstLetter.label),
      readAloud: whole.readAloud === false && text.turnedOff(text.readAloud.label),
      dictation: whole.dictation === false && text.turnedOff(text.dictation.label),
    };
    const others = Object.entries(described).flatMap(([name, line]) =>
      line && !(name in asked) ? line : [],
    );
    if (others.length > 0) toast(text.alsoChanged(others.join(' · ')));
  };
}
