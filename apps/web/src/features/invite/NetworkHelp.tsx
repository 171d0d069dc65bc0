import { useInviteTexts } from '../../texts/invite';
import { Notice } from '../../ui/feedback/Notice';
import styles from './Invite.module.css';
import type { Reach } from './reach';

/** Says when a link works only on this network, and what to check when nobody arrives. */
export function NetworkHelp({ range, others }: Reach) {
  const text = useInviteTexts();
  if (range === 'anyone') return null;
  if (range === 'computer') return <Notice tone="warning">{text.computerOnly}</Notice>;
  return (
    <details className={styles.help}>
      <summary>{text.networkOnly}</summary>
      <ul>
        {text.checks.map((check) => (
          <li key={check}>{check}</li>
        ))}
        {others.length > 0 && <li>{text.others(others)}</li>}
      </ul>
    </details>
  );
}
