import { Button, type ButtonLook } from '../../ui/controls/Button';

const STEPS = [
  { seconds: 30, label: '30 s' },
  { seconds: 120, label: '2 min' },
];

interface Props extends ButtonLook {
  onAdd: (seconds: number, label: string) => unknown;
}

/** A button for each amount of time that a host can add. */
export const AddTime = ({ onAdd, ...look }: Props) =>
  STEPS.map(({ seconds, label }) => (
    <Button key={seconds} {...look} onClick={() => void onAdd(seconds, label)}>
      +{label}
    </Button>
  ));
