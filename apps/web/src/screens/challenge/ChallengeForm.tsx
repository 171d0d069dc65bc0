import { givesAway, LIMITS, toKey, type Language } from '@letreiro/core';
import { useState, type SubmitEvent } from 'react';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { useChallengeTexts } from '../../texts/challenge';
import { useWordLanguage } from '../../texts/loading';
import { useSettingsTexts } from '../../texts/settings';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Switch } from '../../ui/controls/Switch';
import { Card } from '../../ui/frame/Card';
import { toast } from '../../ui/toasts/toast';
import { hostRoom } from '../../connection/hosted-rooms';
import { useRefusalText } from '../../connection/useRefusalText';
import styles from './challenge.module.css';

/** Takes a word and a clue, and opens the new challenge's page. */
export function ChallengeForm() {
  const text = useChallengeTexts();
  const names = useSettingsTexts();
  const explain = useRefusalText();
  const spoken = useWordLanguage();
  const [chosen, setLanguage] = useState<Language | null>(null);
  const [word, setWord] = useState('');
  const [clue, setClue] = useState('');
  const [anyGuess, setAnyGuess] = useState(false);
  const [tried, setTried] = useState(false);
  const [busy, setBusy] = useState(false);

  const language = chosen ?? spoken;
  const key = toKey(word, language) ?? '';
  const { shortestWord, longestWord } = LIMITS;
  const isPlayable = key.length >= shortestWord && key.length <= longestWord;
  const isGivenAway = givesAway(clue, word, language);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (!isPlayable || isGivenAway) return;
    setBusy(true);
    const words = [{ word, clue }];
    const settings = { language, words, anyGuess, roundSeconds: null };
    const created = await hostRoom({ kind: 'challenge', ...settings });
    setBusy(false);
    if (created.ok) location.assign(`/challenge?room=${created.code}`);
    else toast(explain(created.error), 'error');
  }

  return (
    <Card>
      <form className={styles.form} onSubmit={(event) => void send(event)}>
        <Field
          label={text.word}
          hint={text.wordHint}
          error={tried && !isPlayable && text.badWord(shortestWord, longestWord)}
          value={word}
          maxLength={longestWord * 4}
          autoComplete="off"
          autoCapitalize="characters"
          onChange={(event) => setWord(event.target.value)}
        />
        <Field
          label={text.clue}
          error={tried && isGivenAway && text.givenAway}
          value={clue}
          maxLength={LIMITS.clueLength}
          autoComplete="off"
          onChange={(event) => setClue(event.target.value)}
        />
        <Segmented
          label={names.language}
          value={language}
          options={WORD_LANGUAGE_OPTIONS}
          onChange={setLanguage}
        />
        <Switch {...names.anyGuess} checked={anyGuess} onChange={setAnyGuess} />
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {text.create}
        </Button>
      </form>
    </Card>
  );
}
