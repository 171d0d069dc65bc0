import { INTERFACE_LANGUAGE_OPTIONS } from '../../platform/languages';
import { languageStore, soundStore, THEMES, themeStore } from '../../platform/preferences';
import { playSound } from '../../platform/sounds';
import { useStore } from '../../platform/store';
import { useCommonTexts } from '../../texts/common';
import { useLanguage } from '../../texts/loading';
import { Segmented } from '../controls/Segmented';
import { Switch } from '../controls/Switch';
import { Help } from './Help';

/** Language, theme, sound and help. */
export function Preferences() {
  const text = useCommonTexts().preferences;
  const shown = useLanguage();
  // The choice shows at once, while its texts are on their way.
  const language = useStore(languageStore) ?? shown;
  const theme = useStore(themeStore);
  const sound = useStore(soundStore);
  return (
    <>
      <Segmented
        label={text.language}
        value={language}
        options={INTERFACE_LANGUAGE_OPTIONS}
        onChange={languageStore.set}
      />
      <Segmented
        label={text.theme}
        value={theme}
        options={THEMES.map((value) => ({ value, label: text.themes[value] }))}
        onChange={themeStore.set}
      />
      <Switch
        label={text.sound}
        checked={sound}
        onChange={(on) => {
          soundStore.set(on);
          playSound('flip');
        }}
      />
      <Help />
    </>
  );
}
