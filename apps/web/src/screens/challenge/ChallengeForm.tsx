import type { Language } from '@letreiro/core';
import { useState, type SubmitEvent } from 'react';
import { leaveFor } from '../../platform/leave-for';
import { WORD_LANGUAGE_OPTIONS } from '../../platform/languages';
import { useChallengeTexts } from '../../texts/challenge';
import { useWordLanguage } from '../../texts/loading';
import { useSettingsTexts } from '../../texts/settings';
import { Button } from '../../ui/controls/Button';
import { Segmented } from '../../ui/controls/Segmented';
import { Switch } from '../../ui/controls/Switch';
import { Card } from '../../ui/frame/Card';
import { hostRoom } from '../../connection/hosted-rooms';
import { useRequest } from '../../connection/useRequest';
import { closingIn } from '../../features/own-pace/closing-time';
import styles from './challenge.module.css';
import { BLANK, faultOf, filled } from './sent-words';
import { WordFields } from './WordFields';

const SOURCES = ['own', 'drawn'] as const;
const WORD_COUNTS = [3, 5, 10];
const OPEN_DAYS = [1, 3, 7];

/** Takes words with their clues, or a number of words to draw, and opens the new challenge's page. */
export function ChallengeForm() {
  const text = useChallengeTexts();
  const names = useSettingsTexts();
  const { busy, run } = useRequest();
  const spoken = useWordLanguage();
  const [chosen, setLanguage] = useState<Language | null>(null);
  const [source, setSource] = useState<(typeof SOURCES)[number]>('own');
  const [rows, setRows] = useState([BLANK]);
  const [rounds, setRounds] = useState(3);
  const [days, setDays] = useState(7);
  const [anyGuess, setAnyGuess] = useState(false);
  const [tried, setTried] = useState(false);

  const language = chosen ?? spoken;
  const isDrawn = source === 'drawn';
  const words = filled(rows);
  const isRace = isDrawn || words.length > 1;

  async function create() {
    const closing = isRace ? await closingIn(days) : null;
    if (closing && !closing.ok) return closing;
    const created = await hostRoom({
      kind: 'challenge',
      language,
      roundSeconds: null,
      ...(isDrawn ? { rounds } : { words, anyGuess }),
      ...(closing && { closesAt: closing.closesAt }),
    });
    if (created.ok) await leaveFor(`/challenge?room=${created.code}`);
    return created;
  }

  function send(event: SubmitEvent) {
    event.preventDefault();
    setTried(true);
    if (!isDrawn && words.some((row) => faultOf(row, language))) return;
    void run(create());
  }

  return (
    <Card>
      <form className={styles.form} onSubmit={send}>
        <Segmented
          label={text.source}
          hint={isDrawn && text.drawnHint}
          value={source}
          options={SOURCES.map((value) => ({ value, label: text.sources[value] }))}
          onChange={setSource}
        />
        {isDrawn ? (
          <Segmented
            label={text.howMany}
            value={rounds}
            options={WORD_COUNTS.map((value) => ({ value, label: String(value) }))}
            onChange={setRounds}
          />
        ) : (
          <WordFields rows={rows} language={language} showsFaults={tried} onChange={setRows} />
        )}
        {isRace && (
          <Segmented
            label={text.openFor}
            value={days}
            options={OPEN_DAYS.map((value) => ({ value, label: text.days(value) }))}
            onChange={setDays}
          />
        )}
        <Segmented
          label={names.language}
          value={language}
          options={WORD_LANGUAGE_OPTIONS}
          onChange={setLanguage}
        />
        {!isDrawn && <Switch {...names.anyGuess} checked={anyGuess} onChange={setAnyGuess} />}
        <Button type="submit" variant="primary" size="large" busy={busy}>
          {text.create}
        </Button>
      </form>
    </Card>
  );
}
