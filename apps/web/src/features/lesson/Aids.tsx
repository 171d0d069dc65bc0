import { reconcile, type SettingsInput } from '@letreiro/core';
import { useVoice } from '../../platform/speech';
import { useSettingsTexts } from '../../texts/settings';
import { Switch } from '../../ui/controls/Switch';
import { NoVoice } from '../../game/speech/NoVoice';
import { fromInput, wholeChange } from '../settings/changes';
import { useSideEffects } from '../settings/useSideEffects';

/** The settings that help a pupil to the word. */
export const AIDS = ['firstLetter', 'readAloud', 'dictation'] as const;

interface Props {
  settings: SettingsInput;
  onChange: (change: SettingsInput) => void;
}

/** A switch for each aid that this room can have. */
export function Aids({ settings, onChange }: Props) {
  const text = useSettingsTexts();
  const tellSideEffects = useSideEffects();
  const now = fromInput(settings, settings.pack || settings.words ? 1 : 0);

  function set(aid: (typeof AIDS)[number], on: boolean) {
    const whole = wholeChange(now, { [aid]: on });
    tellSideEffects({ [aid]: on }, whole);
    onChange(whole);
  }

  return AIDS.filter((aid) => reconcile(now, { [aid]: true }) !== null).map((aid) => (
    <Switch key={aid} {...text[aid]} checked={now[aid]} onChange={(on) => set(aid, on)} />
  ));
}

/** Says, before the room is made, that this device could not speak its words. */
export function VoiceCheck({ settings }: Pick<Props, 'settings'>) {
  const { language, dictation, readAloud } = fromInput(settings);
  const voice = useVoice(language);
  return (dictation || readAloud) && voice === null && <NoVoice language={language} />;
}
