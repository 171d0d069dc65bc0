import { LIMITS, toKey, type Language } from '@letreiro/core';
import { useState, type SubmitEvent } from 'react';
import { Button } from '../controls/Button';
import { Field } from '../controls/Field';
import { Segmented } from '../controls/Segmented';
import { Switch } from '../controls/Switch';
import { toast } from '../feedback/toast';
import { Card } from '../frame/Card';
import { LANGUAGE_OPTIONS } from '../i18n/languages';
import { useLanguage, useMessages } from '../i18n/messages';
import { useRefusalText } from '../refusals/useRefusalText';
import { hostRoom } from '../room/hosted-rooms';
import { messages as settingsMessages } from '../settings/messages';
import styles from './challenge.module.css';
import { messages } from './messages';

/** Takes a word and a clue, and opens the new challenge's page. */
export function ChallengeForm() {
  const text = useMessages(messages);
  const names = useMessages(settingsMessages);
  const explain = useRefusalText();
  const spoken = useLanguage();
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
  const isGivenAway = clue.split(/[^\p{L}\p{M}]/u).some((part) => toKey(part, language) === key);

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
          options={LANGUAGE_OPTIONS}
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
