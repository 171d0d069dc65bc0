import { readRoster } from '@letreiro/client';
import { LIMITS } from '@letreiro/core';
import { useCallback, useState, type ReactNode } from 'react';
import { usePolled } from '../../platform/usePolled';
import { usePupilTexts } from '../../texts/pupil';
import { Button } from '../../ui/controls/Button';
import { Switch } from '../../ui/controls/Switch';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { sitDown } from '../../connection/credentials';
import { useRequest } from '../../connection/useRequest';
import styles from './pupil.module.css';

/** A whole class asks from one address, and a name that was taken meanwhile is refused anyway. */
const ASK_EVERY_MS = 20_000;

interface Props {
  code: string;
  spare: boolean;
  /** The way in for someone who is not on the list. */
  children: ReactNode;
}

/** The class's names. A tap takes the seat, unless several pupils say that they share the device. */
export function NamePicker({ code, spare, children }: Props) {
  const text = usePupilTexts();
  const read = useCallback(() => readRoster(location.origin, code), [code]);
  const { reply, refresh } = usePolled(read, ASK_EVERY_MS);
  const { busy, run } = useRequest(refresh);
  const [isGuest, setGuest] = useState(false);
  const [sharers, setSharers] = useState<string[] | null>(null);
  if (!reply) return <Loading />;
  if (!reply.ok) return <Notice>{text.noRoster}</Notice>;
  if (reply.members.length === 0) return children;
  const otherWay = (
    <Button variant="quiet" size="small" onClick={() => setGuest(!isGuest)}>
      {isGuest ? text.backToNames : text.notListed}
    </Button>
  );
  if (isGuest) {
    return (
      <>
        {children}
        {otherWay}
      </>
    );
  }

  const isFree = (id: string) => reply.members.some((one) => one.id === id && !one.taken);
  const chosen = sharers?.filter(isFree);
  const sit = ([memberId, ...partnerIds]: string[]) =>
    void run(sitDown(code, { memberId, partnerIds, spare }));
  function tap(id: string) {
    if (!chosen) sit([id]);
    else if (chosen.includes(id)) setSharers(chosen.filter((other) => other !== id));
    else setSharers([...chosen, id].slice(-LIMITS.namesPerSeat));
  }
  return (
    <>
      <h2>{text.tapName}</h2>
      <Switch
        label={text.sharing}
        hint={chosen && text.sharingHint(LIMITS.namesPerSeat)}
        checked={Boolean(chosen)}
        onChange={(shares) => setSharers(shares ? [] : null)}
      />
      <div className={styles.names} role="group" aria-label={text.tapName} translate="no">
        {[...reply.members]
          .sort((a, b) => a.name.localeCompare(b.name))
          .map(({ id, name, taken }) => (
            <Button
              key={id}
              variant={chosen?.includes(id) ? 'primary' : 'secondary'}
              icon={taken ? 'check' : undefined}
              aria-pressed={chosen?.includes(id)}
              disabled={taken}
              busy={busy}
              onClick={() => tap(id)}
            >
              <bdi>{name}</bdi>
            </Button>
          ))}
      </div>
      {chosen && (
        <Button
          variant="primary"
          size="large"
          icon="play"
          disabled={chosen.length === 0}
          busy={busy}
          onClick={() => sit(chosen)}
        >
          {text.playTogether}
        </Button>
      )}
      {reply.members.some(({ taken }) => taken) && <small>{text.takenHint}</small>}
      {otherWay}
    </>
  );
}
