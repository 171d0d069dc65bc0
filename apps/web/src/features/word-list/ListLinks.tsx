import { useState } from 'react';
import { useRefusalText } from '../../connection/useRefusalText';
import { useFormats } from '../report/useFormats';
import { useStore } from '../../platform/store';
import { useDeskTexts } from '../../texts/desk';
import { Confirm } from '../../ui/controls/Confirm';
import { Notice } from '../../ui/feedback/Notice';
import { listLinks, withdrawLink, type ListLink } from './list-links';
import styles from './word-list.module.css';

/** Every link that this person has made to a list, each with the way to withdraw it. */
export function ListLinks() {
  const text = useDeskTexts().shared;
  const explain = useRefusalText();
  const format = useFormats();
  const links = useStore(listLinks);
  const [problem, setProblem] = useState('');
  if (links.length === 0) return null;

  async function withdraw(link: ListLink) {
    const withdrawn = await withdrawLink(link);
    setProblem(withdrawn.ok ? '' : explain(withdrawn.error));
  }

  return (
    <details className={styles.links}>
      <summary>{text.links(links.length)}</summary>
      {problem && <Notice tone="error">{problem}</Notice>}
      <ul className={styles.saved}>
        {links.map((link) => (
          <li key={link.id}>
            <div>
              <bdi translate="no">{link.name}</bdi>
              <small>{format.moment(link.sharedAt)}</small>
            </div>
            <Confirm
              size="small"
              label={text.withdraw}
              question={text.withdrawQuestion}
              onConfirm={() => withdraw(link)}
            >
              {text.withdrawMeans}
            </Confirm>
          </li>
        ))}
      </ul>
    </details>
  );
}
