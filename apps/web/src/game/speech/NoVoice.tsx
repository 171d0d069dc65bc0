import { useLanguage } from '../../texts/loading';
import { useSpeechTexts } from '../../texts/speech';
import { Notice } from '../../ui/feedback/Notice';

/** Tells a teacher that this device cannot speak a language, and what to do instead. */
export function NoVoice({ language }: { language: string }) {
  const text = useSpeechTexts();
  const name = new Intl.DisplayNames(useLanguage(), { type: 'language' }).of(language);
  return <Notice tone="warning">{text.noVoice(name ?? language)}</Notice>;
}
