import { eraseMember } from '@letreiro/client';
import { CLUB_LIMITS, type NamedMember } from '@letreiro/core';
import { useState } from 'react';
import { useClassTexts } from '../../texts/class';
import { Button } from '../../ui/controls/Button';
import { Confirm } from '../../ui/controls/Confirm';
import { Dialog } from '../../ui/controls/Dialog';
import { Select } from '../../ui/controls/Field';
import { Card } from '../../ui/frame/Card';
import { isolated } from '../../game/players/PlayerName';
import shared from '../../features/class/class.module.css';
import { NameList } from './NameList';
import type { OpenClass } from './open-class';
import styles from './page.module.css';
import { RenameForm } from './RenameForm';

/** The class list: adding pupils, and renaming, merging or erasing one. */
export function Pupils(open: OpenClass) {
  const text = useClassTexts().pupils;
  const { club, busy, change } = open;
  const [isAdding, setAdding] = useState(false);
  const [openId, setOpenId] = useState<string | null>(null);
  const opened = club.members.find(({ id }) => id === openId);

  async function add(names: string[]) {
    if (await change({ type: 'add-members', names })) setAdding(false);
  }

  return (
    <Card
      title={text.count(club.members.length)}
      action={
        <Button size="small" icon="plus" onClick={() => setAdding(true)}>
          {text.add}
        </Button>
      }
    >
      <ul className={shared.lines}>
        {club.members.map(({ id, name, shortName }) => (
          <li key={id}>
            <span>
              <bdi translate="no">{name}</bdi>
              <small>{text.shownAs(isolated(shortName))}</small>
            </span>
            <Button size="small" aria-label={`${text.edit}: ${name}`} onClick={() => setOpenId(id)}>
              {text.edit}
            </Button>
          </li>
        ))}
      </ul>
      <Dialog open={isAdding} title={text.add} onClose={() => setAdding(false)}>
        <NameList
          action={text.addSome}
          known={club.members.map(({ name }) => name)}
          busy={busy}
          onNames={(names) => void add(names)}
        />
      </Dialog>
      {opened && <PupilDialog {...open} pupil={opened} onClose={() => setOpenId(null)} />}
    </Card>
  );
}

type DialogProps = OpenClass & { pupil: NamedMember; onClose: () => void };

function PupilDialog({ club, access, change, run, pupil, onClose }: DialogProps) {
  const text = useClassTexts().pupils;
  const [intoId, setIntoId] = useState('');
  const memberId = pupil.id;
  const who = isolated(pupil.name);
  const others = club.members.filter(({ id }) => id !== memberId);
  const into = others.find(({ id }) => id === intoId);

  async function rename(name: string) {
    if (await change({ type: 'rename-member', memberId, name })) onClose();
  }

  return (
    <Dialog open title={who} onClose={onClose}>
      <RenameForm
        label={text.name}
        name={pupil.name}
        maxLength={CLUB_LIMITS.nameLength}
        onRename={(name) => void rename(name)}
      />
      <div className={styles.inline}>
        <Select
          label={text.sameAs}
          value={intoId}
          options={[
            { value: '', label: text.nobody },
            ...others.map(({ id, name }) => ({ value: id, label: name })),
          ]}
          onChange={setIntoId}
        />
        {into && (
          <Confirm
            label={text.merge}
            question={text.mergeQuestion}
            onConfirm={() => change({ type: 'merge-members', memberId, into: into.id })}
          >
            {text.mergeHint(who, isolated(into.name))}
          </Confirm>
        )}
      </div>
      <Confirm
        variant="danger"
        label={text.erase}
        question={text.eraseQuestion(who)}
        onConfirm={() => run(eraseMember(access, memberId))}
      >
        {text.eraseHint}
      </Confirm>
    </Dialog>
  );
}
