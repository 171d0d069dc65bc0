import type { Language } from '@letreiro/core';
import { useEffect, useMemo, useState } from 'react';
import { useWordLanguage } from '../../texts/loading';
import { usePictureTexts } from '../../texts/pictures';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field } from '../../ui/controls/Field';
import { Icon } from '../../ui/controls/Icon';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import styles from './PicturePicker.module.css';
import { findPictures, nameOf, type Picture } from './pictures/find';

interface Props {
  word: string;
  value: string | undefined;
  language: Language;
  onChange: (picture: string | undefined) => void;
}

/** A word's picture, as a button that opens a search for another. */
export function PicturePicker({ onChange, ...props }: Props) {
  const text = usePictureTexts();
  const [isOpen, setOpen] = useState(false);
  const title = text.pictureFor(props.word);

  function choose(picture: string | undefined) {
    onChange(picture);
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        className={styles.opener}
        title={title}
        aria-label={`${title} ${props.value ?? ''}`.trim()}
        onClick={() => setOpen(true)}
      >
        {props.value ?? <Icon name="picture" />}
      </button>
      {isOpen && (
        <Dialog open title={title} onClose={() => setOpen(false)}>
          <Search {...props} onChange={choose} />
        </Dialog>
      )}
    </>
  );
}

function Search({ word, value, language, onChange }: Props) {
  const text = usePictureTexts();
  const readersLanguage = useWordLanguage();
  const [typed, setTyped] = useState(word);
  const [all, setAll] = useState<Picture[] | 'failed'>();
  useEffect(() => {
    import('./pictures/emoji.json').then(
      (file) => setAll(file.default),
      () => setAll('failed'),
    );
  }, []);
  const found = useMemo(
    () => (Array.isArray(all) ? findPictures(all, typed, language) : []),
    [all, typed, language],
  );

  if (!all) return <Loading />;
  if (all === 'failed') return <Notice tone="error">{text.notLoaded}</Notice>;
  return (
    <>
      <Field
        type="search"
        label={text.search}
        autoComplete="off"
        maxLength={80}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div className={styles.found}>
        {found.map((picture) => (
          <button
            key={picture.emoji}
            type="button"
            title={nameOf(picture, readersLanguage)}
            aria-label={nameOf(picture, readersLanguage)}
            onClick={() => onChange(picture.emoji)}
          >
            {picture.emoji}
          </button>
        ))}
      </div>
      {found.length === 0 && typed.trim() && <Notice>{text.noneFound}</Notice>}
      {value && <Button onClick={() => onChange(undefined)}>{text.remove}</Button>}
    </>
  );
}
