import type { FriendsView } from '@letreiro/core';
import { useState } from 'react';
import { useClubTexts } from '../../texts/club';
import { Select } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { PlayerName } from '../../game/players/PlayerName';
import { Table, type Column } from '../../features/report/Table';

const OUTCOMES = ['won', 'drawn', 'lost'] as const;

/** One member's record against each of the others: at first the reader's own. */
export function HeadToHead({ club: { standings, me } }: { club: FriendsView }) {
  const text = useClubTexts();
  const [chosen, setChosen] = useState(me);
  const rivals = standings.filter(({ headToHead }) => Object.keys(headToHead).length > 0);
  const member = rivals.find(({ id }) => id === chosen) ?? rivals[0];
  if (!member) return null;
  const lines = standings.flatMap(({ id, name }) => {
    const record = member.headToHead[id];
    return record ? { name, ...record } : [];
  });
  const figures = OUTCOMES.map((outcome): Column<(typeof lines)[number]> => ({
    heading: text.duel[outcome],
    kind: 'figure',
    cell: (line) => line[outcome],
  }));
  return (
    <Card title={text.headToHead}>
      <Select
        label={text.whose}
        value={member.id}
        options={rivals.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={setChosen}
      />
      <Table
        label={text.headToHead}
        lines={lines}
        columns={[
          {
            heading: text.duel.rival,
            kind: 'name',
            cell: ({ name }) => <PlayerName name={name} />,
          },
          ...figures,
        ]}
      />
    </Card>
  );
}
