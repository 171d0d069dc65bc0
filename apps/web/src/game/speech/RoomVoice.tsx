import type { RoomView } from '@letreiro/core';
import { useEffect, useEffectEvent, type MouseEvent } from 'react';
import { hush } from '../../platform/speech';
import { useSpeechTexts } from '../../texts/speech';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { NoVoice } from './NoVoice';
import styles from './speech.module.css';
import { useSpeech } from './useSpeech';

interface Props {
  view: RoomView;
  /** The projector speaks as each round opens. The console waits for a press, so the two never talk at once. */
  unasked?: boolean;
}

/** Dictates the word and reads the clue, on the teacher's screens. Only the host's view has the word. */
export function RoomVoice(props: Props) {
  const { dictation, readAloud } = props.view.room.settings;
  return (dictation || readAloud) && <Voice {...props} />;
}

function Voice({ view: { room, host }, unasked = false }: Props) {
  const text = useSpeechTexts();
  const { settings, phase, round } = room;
  const word = host?.teacher?.answers[0]?.[0];
  const { lines, speak, fault, voice, lacking } = useSpeech(settings, word, room.prompt.clues);
  const isDue = phase === 'playing' && room.pausedAt === null && lines.length > 0;

  const open = useEffectEvent(() => unasked && speak());
  useEffect(() => {
    if (!isDue) return;
    open();
    return hush;
  }, [isDue, round]);

  function press(event: MouseEvent<HTMLElement>, said = lines) {
    // On the projector Space moves the match on, unless a click has left the focus here.
    if (unasked && event.detail > 0) event.currentTarget.blur();
    speak(said);
  }

  return (
    <div className={styles.voice} data-projected={unasked}>
      {isDue && (
        <Button icon="speaker" onClick={press}>
          {settings.dictation && word ? text.sayWord : text.readClue}
        </Button>
      )}
      {phase === 'lobby' && voice && (
        <Button icon="speaker" onClick={(event) => press(event, [{ text: '1, 2, 3', voice }])}>
          {text.test}
        </Button>
      )}
      {settings.dictation && !host && <Notice>{text.needsHost}</Notice>}
      {lacking && (phase === 'lobby' || phase === 'playing') && <NoVoice language={lacking} />}
      {fault && (isDue || phase === 'lobby') && (
        <Notice tone="warning">{text.faults[fault]}</Notice>
      )}
    </div>
  );
}
