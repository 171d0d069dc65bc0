import { isEmpty, type Contents } from '../../features/desk/contents';
import { useDeskTexts } from '../../texts/desk';
import styles from './desk.module.css';

const MOST_NAMED = 6;

const named = (names: string[]) => (
  <bdi translate="no">
    : {names.slice(0, MOST_NAMED).join(', ')}
    {names.length > MOST_NAMED && '…'}
  </bdi>
);

/** Enough of what a desk or a browser holds for its owner to know it. */
export function ContentsList({ contents }: { contents: Contents }) {
  const text = useDeskTexts().contents;
  const { clubs, lists, rooms, days, hasDraft } = contents;
  return (
    <ul className={styles.contents}>
      {clubs.length > 0 && (
        <li>
          {text.clubs(clubs.length)}
          {named(clubs)}
        </li>
      )}
      {lists.length > 0 && (
        <li>
          {text.lists(lists.length)}
          {named(lists)}
        </li>
      )}
      {rooms > 0 && <li>{text.rooms(rooms)}</li>}
      {days > 0 && <li>{text.days(days)}</li>}
      {hasDraft && <li>{text.draft}</li>}
      {isEmpty(contents) && <li>{text.nothing}</li>}
    </ul>
  );
}
