import { DESK_LIMITS, deskPath } from '@letreiro/core';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Button, LinkButton } from '../../ui/controls/Button';
import { CopyButton } from '../../ui/sharing/CopyButton';
import { QrCode } from '../../ui/sharing/QrCode';
import { NetworkHelp } from '../invite/NetworkHelp';
import { useReach } from '../invite/useInvite';
import { linkKept } from './browser';
import styles from './desk.module.css';

/** A desk's link, as a sheet to scan, type or print. */
export function DeskLink({ deskKey, canPrint }: { deskKey: string; canPrint?: boolean }) {
  const text = useDeskTexts().link;
  const reach = useReach();
  const isKept = useStore(linkKept);
  const link = reach.origin + deskPath(deskKey);
  return (
    <>
      <div className={styles.sheet}>
        <QrCode text={link} />
        <div>
          <p>{text.howTo(`${reach.origin}/desk`)}</p>
          <code translate="no">
            {deskKey.split(/(.{5})/).map((group, at) => group && <span key={at}>{group}</span>)}
          </code>
          <p>
            {text.private} {text.kept(DESK_LIMITS.keepDays)}
          </p>
        </div>
      </div>
      <div className={styles.screenOnly}>
        <div className={styles.actions}>
          <CopyButton text={link}>{text.copy}</CopyButton>
          {canPrint ? (
            <Button onClick={() => print()}>{text.print}</Button>
          ) : (
            <LinkButton href="/desk#sheet" target="_blank">
              {text.print}
            </LinkButton>
          )}
          {!isKept && (
            <Button variant="primary" icon="check" onClick={() => linkKept.set(true)}>
              {text.done}
            </Button>
          )}
        </div>
        <NetworkHelp {...reach} />
      </div>
    </>
  );
}
