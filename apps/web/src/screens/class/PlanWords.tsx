import { readClubLists, type ClubAccess } from '@letreiro/client';
import type { ClubList } from '@letreiro/core';
import { useEffect, useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Select } from '../../ui/controls/Field';
import { withSettings, type Plan } from '../../features/lesson/plan';
import { WordSource } from '../../features/lesson/WordSource';
import { openList } from '../../features/word-list/draft';

interface Props {
  access: ClubAccess;
  plan: Plan;
  onChange: (plan: Plan) => void;
}

/** The usual sources of words, and the lists that the class has played, which travel with it. */
export function PlanWords({ access, plan, onChange }: Props) {
  const text = useClassTexts().lesson;
  const [lists, setLists] = useState<ClubList[]>([]);
  useEffect(() => {
    void readClubLists(access).then((reply) => setLists(reply.ok ? reply.lists : []));
  }, [access]);

  function take(list: ClubList | undefined) {
    if (!list) return;
    openList({ name: '', entries: list.words });
    onChange(withSettings(plan, { language: list.language }));
  }

  const describe = ({ name, words }: ClubList) =>
    `${name}: ${words
      .slice(0, 3)
      .map(({ word }) => word)
      .join(', ')}…`;
  return (
    <>
      <WordSource plan={plan} offersDesk={false} onChange={onChange} />
      {plan.source === 'own' && lists.length > 0 && (
        <Select
          label={text.playedLists}
          value={-1}
          options={[
            { value: -1, label: text.chooseList },
            ...lists.map((list, value) => ({ value, label: describe(list) })),
          ]}
          onChange={(index) => take(lists[index])}
        />
      )}
    </>
  );
}
