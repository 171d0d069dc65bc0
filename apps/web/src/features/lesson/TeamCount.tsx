import { LIMITS, type SettingsInput } from '@letreiro/core';
import { useMessages } from '../../platform/messages';
import { messages } from '../../texts/settings';
import { Select } from '../../ui/controls/Field';
import { range } from '../../game/board/layout';

interface Props {
  settings: SettingsInput;
  onChange: (change: SettingsInput) => void;
}

export function TeamCount({ settings: { teams = 0, sharedBoard }, onChange }: Props) {
  const text = useMessages(messages);
  return (
    <Select
      label={text.teams}
      value={teams}
      options={range(LIMITS.teams + 1)
        .filter((count) => count > 1 || (count === 0 && !sharedBoard))
        .map((value) => ({ value, label: value ? text.teamCount(value) : text.noTeams }))}
      onChange={(teams) => onChange({ teams })}
    />
  );
}
