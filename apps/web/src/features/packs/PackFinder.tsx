import { PACK_SUBJECTS, type PackListing, type PackPurpose } from '@letreiro/core/packs';
import { useState, type ReactNode } from 'react';
import { usePackTexts } from '../../texts/packs';
import { Button } from '../../ui/controls/Button';
import { Field, Select } from '../../ui/controls/Field';
import styles from './packs.module.css';
import { bestFor, findPacks, type Search } from './search';

const SHOWN_AT_FIRST = 6;
const AGES = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
const ANYTHING: Search = { typed: '', subject: null, age: null };

interface Props {
  packs: PackListing[];
  /** The packs that suit it come first. */
  purpose: PackPurpose;
  /** The id of a pack that stays in sight, whatever is searched for. */
  chosen?: string | null;
  children: (shown: PackListing[]) => ReactNode;
}

/** Narrows packs down by typed letters, subject and age, and shows a few until asked for all. */
export function PackFinder({ packs, purpose, chosen, children }: Props) {
  const text = usePackTexts();
  const [search, setSearch] = useState(ANYTHING);
  const [showsAll, setShowsAll] = useState(false);
  const narrow = (change: Partial<Search>) => setSearch({ ...search, ...change });

  const subjects = PACK_SUBJECTS.filter((each) => packs.some(({ subject }) => subject === each));
  const found = findPacks(bestFor(purpose, packs), search, text.subjects);
  const shown = showsAll ? found : found.slice(0, SHOWN_AT_FIRST);
  const kept = packs.filter((pack) => pack.id === chosen && !shown.includes(pack));
  return (
    <div className={styles.finder}>
      <div className={styles.filters}>
        <Field
          label={text.search}
          type="search"
          value={search.typed}
          onChange={(event) => narrow({ typed: event.target.value })}
          // In the set-up form, Enter would create the room.
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
        <Select
          label={text.subject}
          value={search.subject}
          options={[
            { value: null, label: text.any },
            ...subjects.map((value) => ({ value, label: text.subjects[value] })),
          ]}
          onChange={(subject) => narrow({ subject })}
        />
        <Select
          label={text.age}
          value={search.age}
          options={[
            { value: null, label: text.any },
            ...AGES.map((value) => ({ value, label: text.aged(value) })),
          ]}
          onChange={(age) => narrow({ age })}
        />
      </div>
      {children([...shown, ...kept])}
      <div className={styles.foot}>
        <small role="status">{found.length > 0 ? text.found(found.length) : text.none}</small>
        {found.length === 0 && <Button onClick={() => setSearch(ANYTHING)}>{text.clear}</Button>}
        {found.length > SHOWN_AT_FIRST && (
          <Button variant="quiet" onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? text.showFewer : text.showAll}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Puts a pack's subject, ages and size in one line. */
export function usePackNote(): (pack: PackListing) => string {
  const text = usePackTexts();
  return ({ subject, ages, wordCount }) =>
    [text.subjects[subject], text.ages(...ages), text.words(wordCount)].join(' · ');
}
