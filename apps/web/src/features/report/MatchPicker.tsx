import { useReportTexts } from '../../texts/report';
import { Select } from '../../ui/controls/Field';
import { range } from '../../game/board/layout';

interface Props {
  label: string;
  matches: number;
  value: number;
  onChange: (match: number) => void;
}

export function MatchPicker({ matches, ...select }: Props) {
  const text = useReportTexts();
  const options = range(matches, 1).map((value) => ({ value, label: text.match(value) }));
  return <Select {...select} options={options} />;
}
