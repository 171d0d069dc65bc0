import { request } from '@letreiro/client';
import type { Language, Outcome, PackInfo } from '@letreiro/core';
import { useEffect, useId, useState } from 'react';
import { useWordListTexts } from '../../texts/word-list';
import { Button } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import styles from './word-list.module.css';

interface Props {
  language: Language;
  value: string | null;
  onChange: (pack: string) => void;
}

/** The server's packs in one language, by title and story. Their words stay on the server. */
export function PackPicker({ language, value, onChange }: Props) {
  const text = useWordListTexts();
  const group = useId();
  const [reply, setReply] = useState<Outcome<{ packs: PackInfo[] }> | null>(null);
  useEffect(() => {
    if (!reply) void request<{ packs: PackInfo[] }>(location.origin, 'packs').then(setReply);
  }, [reply]);

  if (!reply) return <Loading />;
  if (!reply.ok) {
    const retry = <Button onClick={() => setReply(null)}>{text.retry}</Button>;
    return (
      <Notice tone="error" action={retry}>
        {text.noPacks}
      </Notice>
    );
  }
  return (
    <div className={styles.packs} role="radiogroup" aria-label={text.packs}>
      {reply.packs
        .filter((pack) => pack.language === language)
        .map(({ id, title, story, wordCount }) => (
          <label key={id}>
            <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
            <strong lang={language}>{title}</strong>
            <small>{text.words(wordCount)}</small>
            <span lang={language}>{story}</span>
          </label>
        ))}
    </div>
  );
}
