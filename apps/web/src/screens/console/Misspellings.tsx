import { useSpellingTexts } from '../../texts/spelling';
import { Button } from '../../ui/controls/Button';
import { Card } from '../../ui/frame/Card';
import type { ControlledRoom } from './controlled-room';
import styles from './Misspellings.module.css';

/** Between rounds, the class's commonest wrong spellings, of which one can go on the projector. */
export function Misspellings({ view: { room, host }, send }: ControlledRoom) {
  const text = useSpellingTexts().pick;
  const { round, shownSpelling: shown, settings } = room;
  const offered = host?.teacher?.misspellings ?? [];
  if (offered.length === 0 && !shown) return null;
  const hide = () => void send({ type: 'show-spelling', round, spelling: null });
  return (
    <Card
      title={text.title}
      action={
        shown && (
          <Button size="small" icon="close" onClick={hide}>
            {text.hide}
          </Button>
        )
      }
    >
      <p className={styles.hint}>{text.hint}</p>
      {/* The console may be mirrored, and these have not been picked. */}
      <details key={round}>
        <summary className={styles.summary}>{text.see(offered.length)}</summary>
        <div className={styles.choices}>
          {offered.map(({ word, answer, count }) => {
            const isShown = shown?.word === word && shown.answer === answer;
            return (
              <Button
                key={`${word} ${answer}`}
                variant={isShown ? 'primary' : 'secondary'}
                aria-pressed={isShown}
                onClick={() =>
                  void send({ type: 'show-spelling', round, spelling: { word, answer } })
                }
              >
                <span lang={settings.language} translate="no">
                  {word} → {answer}
                </span>{' '}
                <small>{text.times(count)}</small>
              </Button>
            );
          })}
        </div>
      </details>
    </Card>
  );
}
