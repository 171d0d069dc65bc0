import { parseClassList } from '@letreiro/client';
import { CLUB_LIMITS, WORD_LIST_LIMITS, type ParsedClassList } from '@letreiro/core';
import { useState } from 'react';
import { takeFocus } from '../../platform/take-focus';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { TextArea } from '../../ui/controls/Field';
import { FileButton } from '../../ui/controls/FileButton';
import { Notice } from '../../ui/feedback/Notice';
import { useRefusalText } from '../../connection/useRefusalText';
import { isolated } from '../../game/players/PlayerName';
import styles from '../../features/class/class.module.css';
import { LIST_FILES, type ReadingFailure } from '../../features/word-list/reading';

interface Props {
  /** The last button's label, for so many names. */
  action: (count: number) => string;
  /** The names that the class has already. */
  known?: string[];
  busy: boolean;
  onNames: (names: string[]) => void;
}

/** Reads a class list, pasted or in a file, and shows the names in it before they are used. */
export function NameList(props: Props) {
  const text = useClassTexts().list;
  const explainRefusal = useRefusalText();
  const [pasted, setPasted] = useState('');
  const [list, setList] = useState<ParsedClassList | null>(null);
  const [problem, setProblem] = useState('');
  const [busy, setBusy] = useState(false);

  function explain(failure: ReadingFailure): string {
    if (failure.code === 'file-too-large') return text.tooLarge;
    if (failure.code === 'no-words') return text.noNames;
    if (failure.code === 'unreadable-file') return text.unreadable[failure.cause];
    return explainRefusal(failure);
  }

  async function read(file: Blob) {
    if (file.size > WORD_LIST_LIMITS.fileBytes) {
      setProblem(text.tooLarge);
      return;
    }
    setBusy(true);
    const parsed = await parseClassList(location.origin, file);
    setBusy(false);
    if (!parsed.ok) setProblem(explain(parsed.error));
    else if (parsed.names.length === 0) setProblem(text.noNames);
    else {
      setProblem('');
      setList(parsed);
    }
  }

  if (list) return <Review {...props} list={list} onBack={() => setList(null)} />;
  return (
    <>
      <TextArea
        label={text.paste}
        hint={text.pasteHint}
        rows={5}
        value={pasted}
        onChange={({ target }) => setPasted(target.value)}
      />
      <div className={styles.row}>
        <Button variant="primary" busy={busy} onClick={() => void read(new Blob([pasted]))}>
          {text.read}
        </Button>
        <FileButton accept={LIST_FILES} busy={busy} onFile={(file) => void read(file)}>
          {text.upload}
        </FileButton>
      </div>
      {problem && <Notice tone="error">{problem}</Notice>}
    </>
  );
}

type ReviewProps = Props & { list: ParsedClassList; onBack: () => void };

function Review({ list, known = [], action, busy, onNames, onBack }: ReviewProps) {
  const text = useClassTexts().list;
  const [lines, setLines] = useState(list.names.join('\n'));
  const names = lines.split('\n').flatMap((line) => line.trim() || []);
  const twice = new Set(
    names.filter((name, at) => names.indexOf(name) < at || known.includes(name)),
  );
  const isTooMuch =
    names.length + known.length > CLUB_LIMITS.members ||
    names.some(({ length }) => length > CLUB_LIMITS.nameLength);
  return (
    <>
      <TextArea
        label={text.check}
        hint={text.checkHint}
        error={isTooMuch && text.tooMuch(CLUB_LIMITS.members, CLUB_LIMITS.nameLength)}
        rows={Math.min(12, list.names.length + 1)}
        ref={takeFocus}
        spellCheck={false}
        value={lines}
        onChange={({ target }) => setLines(target.value)}
      />
      {twice.size > 0 && (
        <Notice tone="warning">{text.twice([...twice].map(isolated).join(', '))}</Notice>
      )}
      {list.skipped.length > 0 && (
        <details className={styles.fold}>
          <summary>{text.skipped(list.skipped.length)}</summary>
          <ul className={styles.lines}>
            {list.skipped.map((skipped, index) => (
              <li key={index}>
                <span>
                  <bdi>{skipped.text}</bdi>
                  <small>{text.reasons[skipped.reason]}</small>
                </span>
              </li>
            ))}
          </ul>
        </details>
      )}
      <div className={styles.row}>
        <Button
          variant="primary"
          icon="check"
          busy={busy}
          disabled={names.length === 0 || isTooMuch}
          onClick={() => onNames(names)}
        >
          {action(names.length)}
        </Button>
        <Button variant="quiet" onClick={onBack}>
          {text.another}
        </Button>
      </div>
    </>
  );
}
