import { useStore } from '../../platform/store';
import { useWordLanguage } from '../../texts/loading';
import { listDraft } from '../word-list/draft';
import { filledEntries } from '../word-list/entries';
import { planStore, withSettings } from './plan';

/** The plan as the teacher left it, in her language until she picks one, and her own words. */
export function usePlan() {
  const stored = useStore(planStore);
  const usual = useWordLanguage();
  return {
    plan: withSettings(stored, { language: stored.settings.language ?? usual }),
    words: filledEntries(useStore(listDraft).entries),
  };
}
