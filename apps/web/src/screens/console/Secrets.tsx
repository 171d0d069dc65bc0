import { hasOwnPace, type Language, type TeacherView } from '@letreiro/core';
import { useState } from 'react';
import { useConsoleTexts } from '../../texts/console';
import { useVettingTexts } from '../../texts/vetting';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { toast } from '../../ui/toasts/toast';
import { isolated } from '../../game/players/PlayerName';
import { seatName } from '../../game/players/seat';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';

type Secret = 'answers' | 'list' | 'refused' | 'hidden';

/** What would give a word away, each on request. Key it by round, so that a new round hides it. */
export function Secrets({
  view: { room, players },
  teacher,
  send,
}: ControlledRoom & { teacher: TeacherView }) {
  const text = useConsoleTexts();
  const { hiddenGuesses } = useVettingTexts();
  const [shown, setShown] = useState<Secret | null>(null);
  const { language, anyGuess, mode, pack } = room.settings;
  const offered: Record<Secret, boolean> = {
    answers: room.phase === 'playing' && !hasOwnPace(mode),
    list: teacher.list.length > 0,
    refused: !anyGuess,
    hidden: teacher.hidden !== undefined,
  };

  if (!Object.values(offered).some(Boolean)) return null;

  const membersOf = (group: number): string =>
    players
      .filter(({ id }) => teacher.groups?.[id] === group)
      .map((player) => isolated(seatName(player)))
      .join(', ');

  const toggle = (secret: Secret, label: string) =>
    offered[secret] && (
      <Button
        size="small"
        icon={shown === secret ? 'close' : 'eye'}
        aria-expanded={shown === secret}
        onClick={() => setShown(shown === secret ? null : secret)}
      >
        {label}
      </Button>
    );

  return (
    <Card title={text.secrets}>
      <p className={styles.hint}>{text.secretsHint}</p>
      <div className={styles.actions}>
        {toggle('answers', text.answer)}
        {toggle('list', pack?.title ?? text.list)}
        {toggle('refused', text.refused(teacher.refused.length))}
        {toggle('hidden', hiddenGuesses)}
      </div>
      {shown === 'hidden' && (
        <ul className={styles.lines} translate="no">
          {players.map((player) => {
            const words = teacher.hidden?.find(({ playerId }) => playerId === player.id)?.words;
            return (
              words && (
                <li key={player.id}>
                  <span className={styles.word} translate="no">
                    {words.join(', ')}
                  </span>
                  <small>{isolated(seatName(player))}</small>
                </li>
              )
            );
          })}
        </ul>
      )}
      {shown === 'answers' && offered.answers && (
        <ul className={styles.lines} lang={language}>
          {teacher.answers.map((answers, group) => (
            <li key={group}>
              <strong className={styles.word} translate="no">
                {answers.join(' · ')}
              </strong>
              {teacher.groups && (
                <p>
                  <small>{text.group(group + 1)}:</small> {membersOf(group)}
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      {shown === 'list' && (
        <ol className={styles.lines} lang={language} aria-label={text.list}>
          {teacher.list.map(({ word, clue }, index) => (
            <li key={index}>
              <p>
                <strong className={styles.word} translate="no">
                  {word}
                </strong>{' '}
                <bdi>{clue}</bdi>
              </p>
            </li>
          ))}
        </ol>
      )}
      {shown === 'refused' && <Refused {...{ teacher, language, send }} />}
    </Card>
  );
}

interface RefusedProps {
  teacher: TeacherView;
  language: Language;
  send: ControlledRoom['send'];
}

function Refused({ teacher, language, send }: RefusedProps) {
  const text = useConsoleTexts();
  const [typed, setTyped] = useState('');

  async function accept(word: string) {
    const { ok } = await send({ type: 'accept-word', word });
    if (!ok) return;
    toast(text.accepted);
    if (word === typed) setTyped('');
  }

  return (
    <>
      {teacher.refused.length === 0 ? (
        <p>{text.noneRefused}</p>
      ) : (
        <ul className={styles.lines}>
          {teacher.refused.map(({ word, count }) => (
            <li key={word}>
              <strong className={styles.word} translate="no" lang={language}>
                {word}
              </strong>
              <small>{count}×</small>
              <Button
                size="small"
                aria-label={`${text.accept}: ${word}`}
                onClick={() => void accept(word)}
              >
                {text.accept}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <form
        className={styles.inline}
        onSubmit={(event) => {
          event.preventDefault();
          void accept(typed);
        }}
      >
        <Field
          label={text.acceptOther}
          required
          maxLength={40}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <Button type="submit">{text.accept}</Button>
      </form>
    </>
  );
}
