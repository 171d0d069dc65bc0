import { LIMITS, type ClassView } from '@letreiro/core';
import { useState } from 'react';
import { spliced } from '../../platform/spliced';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Field, Select } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { range } from '../../game/board/layout';
import { isolated } from '../../game/players/PlayerName';
import { TeamEmblem } from '../../game/players/TeamEmblem';
import { useTeamName } from '../../game/players/teams';
import styles from '../../features/class/class.module.css';
import { TeamCount } from '../../features/lesson/TeamCount';
import type { OpenClass } from './open-class';

type Places = Partial<Record<string, number | null>>;

/** Teams of equal size, at random. */
const draw = ({ members }: ClassView, count: number): Places =>
  Object.fromEntries(
    members
      .map(({ id }) => ({ id, lot: Math.random() }))
      .sort((a, b) => a.lot - b.lot)
      .map(({ id }, place) => [id, count > 0 ? place % count : null]),
  );

/** The teams that a class keeps from week to week. */
export function Teams(open: OpenClass) {
  const text = useClassTexts().teams;
  const [isEditing, setEditing] = useState(false);
  const { teams, members } = open.club;
  return (
    <Card
      title={text.title}
      action={
        <Button size="small" onClick={() => setEditing(true)}>
          {teams.length > 0 ? text.edit : text.make}
        </Button>
      }
    >
      <p className={styles.muted}>{text.hint}</p>
      {teams.map((name, index) => (
        <div key={index}>
          <h3>
            <TeamEmblem team={index} name={name} named />
          </h3>
          <p>
            {members
              .flatMap(({ team, shortName }) => (team === index ? isolated(shortName) : []))
              .join(', ')}
          </p>
        </div>
      ))}
      <Dialog open={isEditing} title={text.title} onClose={() => setEditing(false)}>
        <TeamsForm {...open} onSaved={() => setEditing(false)} />
      </Dialog>
    </Card>
  );
}

function TeamsForm({ club, busy, change, onSaved }: OpenClass & { onSaved: () => void }) {
  const text = useClassTexts().teams;
  const usualName = useTeamName();
  const [typed, setTyped] = useState(club.teams);
  const [places, setPlaces] = useState<Places>(() =>
    Object.fromEntries(club.members.map(({ id, team }) => [id, team])),
  );
  const names = typed.map((name, team) => name.trim() || usualName(team));

  function resize({ teams: count }: { teams: number }) {
    setTyped(range(count).map((team) => typed[team] ?? ''));
    setPlaces(draw(club, count));
  }

  async function save() {
    const teams = names.map((name, team) => ({
      name,
      memberIds: club.members.flatMap(({ id }) => (places[id] === team ? id : [])),
    }));
    if (await change({ type: 'set-teams', teams })) onSaved();
  }

  return (
    <>
      <TeamCount label={text.count} settings={{ teams: typed.length }} onChange={resize} />
      {typed.map((name, team) => (
        <Field
          key={team}
          label={text.name(team + 1)}
          placeholder={usualName(team)}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={({ target }) => setTyped(spliced(typed, team, 1, target.value))}
        />
      ))}
      {typed.length > 0 && (
        <>
          <Button onClick={() => setPlaces(draw(club, typed.length))}>{text.draw}</Button>
          {club.members.map(({ id, name }) => (
            <Select
              key={id}
              label={isolated(name)}
              value={places[id] ?? null}
              options={[
                { value: null, label: text.any },
                ...names.map((label, value) => ({ value, label })),
              ]}
              onChange={(team) => setPlaces({ ...places, [id]: team })}
            />
          ))}
        </>
      )}
      <Button variant="primary" icon="check" busy={busy} onClick={() => void save()}>
        {text.save}
      </Button>
    </>
  );
}
