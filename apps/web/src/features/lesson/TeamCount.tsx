import { LIMITS, reconcile, type SettingsInput } from '@letreiro/core';
import { useSettingsTexts } from '../../texts/settings';
import { Select } from '../../ui/controls/Field';
import { range } from '../../game/board/layout';
import { fromInput } from '../settings/changes';

interface Props {
  label?: string;
  settings: SettingsInput;
  onChange: (change: { teams: number }) => void;
}

export function TeamCount({ label, settings, onChange }: Props) {
  const text = useSettingsTexts();
  const now = fromInput(settings);
  return (
    <Select
      label={label ?? text.teams}
      value={now.teams}
      options={range(LIMITS.teams + 1)
        .filter((teams) => teams !== 1 && reconcile(now, { teams }) !== null)
        .map((value) => ({ value, label: value ? text.teamCount(value) : text.noTeams }))}
      onChange={(teams) => onChange({ teams })}
    />
  );
}
