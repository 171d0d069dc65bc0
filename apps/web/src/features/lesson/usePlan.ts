import { useStore } from '../../platform/store';
import { useWordLanguage } from '../../texts/loading';
import { listDraft } from '../word-list/draft';
import { filledEntries } from '../word-list/entries';
import { forList, planStore, withSettings } from './plan';

/** The plan as the teacher left it, in her language until she picks one, and her own words. */
export function usePlan() {
  const { entries, serial } = useStore(listDraft);
  const stored = forList(useStore(planStore), serial);
  const usual = useWordLanguage();
  return {
    plan: withSettings(stored, { language: stored.settings.language ?? usual }),
    words: filledEntries(entries),
  };
}
