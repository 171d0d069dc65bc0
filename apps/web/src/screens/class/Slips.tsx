import { readSlips } from '@letreiro/client';
import { useCallback, useState } from 'react';
import { usePolled } from '../../platform/usePolled';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Select } from '../../ui/controls/Field';
import { Notice } from '../../ui/feedback/Notice';
import { Loading } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode, useIsQrSettled } from '../../ui/sharing/QrCode';
import { useRefusalText } from '../../connection/useRefusalText';
import { isolated } from '../../game/players/PlayerName';
import shared from '../../features/class/class.module.css';
import { useReach } from '../../features/invite/useInvite';
import { pageOfPupil } from '../../features/pupil/identity';
import type { OpenClass } from './open-class';
import styles from './page.module.css';
import { ReachWarning } from './ReachWarning';

const ASK_EVERY_MS = 60_000;
const EVERYONE = '*';

/** Each pupil's code, to print and cut out. None shows until she asks: this may be on the wall. */
export function Slips({ club, access, change }: OpenClass) {
  const text = useClassTexts().slips;
  const explain = useRefusalText();
  const { origin } = useReach();
  const read = useCallback(() => readSlips(access), [access]);
  const { reply, refresh } = usePolled(read, ASK_EVERY_MS);
  const [whose, setWhose] = useState('');
  const isQrSettled = useIsQrSettled();
  if (!reply || !isQrSettled) return <Loading />;
  if (!reply.ok) return <Notice tone="error">{explain(reply.error)}</Notice>;

  const one = reply.slips.find(({ memberId }) => memberId === whose);
  const shown = reply.slips.filter((slip) => whose === EVERYONE || slip === one);
  const linkOf = (key: string) => `${origin}${pageOfPupil(club.id)}#key=${encodeURIComponent(key)}`;
  return (
    <>
      <Card className={styles.screenOnly}>
        <p>{text.how}</p>
        <ReachWarning />
        <Select
          label={text.whose}
          value={whose}
          options={[
            { value: '', label: text.choose },
            { value: EVERYONE, label: text.everyone },
            ...reply.slips.map(({ memberId, name }) => ({ value: memberId, label: name })),
          ]}
          onChange={setWhose}
        />
        {shown.length > 0 && (
          <div className={shared.row}>
            <Button variant="primary" onClick={() => print()}>
              {text.print}
            </Button>
            {one && (
              <>
                <CopyButton text={linkOf(one.memberKey)}>{text.copy}</CopyButton>
                <Confirm
                  label={text.reissue}
                  question={text.reissueQuestion(isolated(one.name))}
                  onConfirm={() => change({ type: 'reissue-code', memberId: whose }).then(refresh)}
                >
                  {text.reissueHint}
                </Confirm>
              </>
            )}
          </div>
        )}
      </Card>
      {shown.length > 0 && (
        <ul className={styles.slips}>
          {shown.map(({ memberId, name, code, memberKey }) => (
            <li key={memberId}>
              <QrCode text={linkOf(memberKey)} />
              <div>
                <strong translate="no">
                  <bdi>{name}</bdi> · <bdi>{club.name}</bdi>
                </strong>
                <code translate="no">{code}</code>
                <small>{text.onSlip}</small>
              </div>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
