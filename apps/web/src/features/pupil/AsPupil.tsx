import { enterCode } from '@letreiro/client';
import type { OwnRecord } from '@letreiro/core';
import { useCallback, useState, type ReactNode } from 'react';
import { useStore } from '../../platform/store';
import { usePolled } from '../../platform/usePolled';
import { usePupilTexts } from '../../texts/pupil';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { keptClubs } from '../../connection/clubs';
import { useRefusalText } from '../../connection/useRefusalText';
import styles from '../class/class.module.css';
import { becomePupil, readRecord } from './identity';

const ASK_EVERY_MS = 60_000;

interface Props {
  classId: string;
  /** Stands above the question. */
  warning?: string | false;
  children: (record: OwnRecord, memberKey: string) => ReactNode;
}

/** Asks for the code on a pupil's slip, unless the device remembers one that still works. */
export function AsPupil(props: Props) {
  const memberKey = useStore(keptClubs).find(({ id }) => id === props.classId)?.memberKey;
  if (!memberKey) return <CodeForm {...props} />;
  return <Remembered key={memberKey} {...props} memberKey={memberKey} />;
}

function Remembered({ classId, memberKey, children }: Props & { memberKey: string }) {
  const text = usePupilTexts();
  const explain = useRefusalText();
  const read = useCallback(() => readRecord(classId, memberKey), [classId, memberKey]);
  const { reply } = usePolled(read, ASK_EVERY_MS);
  if (!reply) return <Loading />;
  if (reply.ok) return children(reply, memberKey);
  if (reply.error.code === 'forbidden')
    return <CodeForm classId={classId} warning={text.replaced} />;
  return <Notice tone="error">{explain(reply.error)}</Notice>;
}

function CodeForm({ classId, warning }: Omit<Props, 'children'>) {
  const text = usePupilTexts();
  const explain = useRefusalText();
  const [code, setCode] = useState('');
  const [error, setError] = useState('');
  const [busy, setBusy] = useState(false);

  async function enter() {
    setBusy(true);
    const member = await enterCode(location.origin, classId, code);
    const outcome = member.ok ? await becomePupil(classId, member.memberKey) : member;
    setBusy(false);
    if (outcome.ok) setError('');
    else setError(outcome.error.code === 'rate-limited' ? text.useQr : explain(outcome.error));
  }

  return (
    <Card>
      {warning && <Notice tone="warning">{warning}</Notice>}
      <form
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          void enter();
        }}
      >
        <Field
          label={text.code}
          hint={text.codeHint}
          error={error}
          value={code}
          required
          maxLength={32}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit" variant="primary" size="large" icon="next" busy={busy}>
          {text.enter}
        </Button>
      </form>
    </Card>
  );
}
