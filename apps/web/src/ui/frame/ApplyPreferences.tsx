import { useLayoutEffect } from 'react';
import { useHydrated } from '../../platform/location';
import { themeStore } from '../../platform/preferences';
import { useStore } from '../../platform/store';
import { useLanguage } from '../../texts/loading';

/** Keeps the root element's theme and language in step with the preferences. */
export function ApplyPreferences() {
  const hydrated = useHydrated();
  const theme = useStore(themeStore);
  const language = useLanguage();
  useLayoutEffect(() => {
    if (!hydrated) return;
    const root = document.documentElement;
    root.lang = language;
    delete root.dataset.translating;
    if (theme === 'system') delete root.dataset.theme;
    else root.dataset.theme = theme;
  }, [hydrated, theme, language]);
  return null;
}
