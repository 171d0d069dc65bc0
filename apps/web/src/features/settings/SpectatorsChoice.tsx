import { SPECTATORS_SEE, type SpectatorsSee } from '@letreiro/core';
import { useSpectatorsTexts } from '../../texts/spectators';
import { Segmented } from '../../ui/controls/Segmented';

interface Props {
  value: SpectatorsSee;
  onChange: (level: SpectatorsSee) => void;
}

export function SpectatorsChoice({ value, onChange }: Props) {
  const text = useSpectatorsTexts();
  return (
    <Segmented
      label={text.see}
      hint={text.hints[value]}
      value={value}
      options={SPECTATORS_SEE.map((level) => ({ value: level, label: text.levels[level] }))}
      onChange={onChange}
    />
  );
}
