import { range } from '../board/layout';
import { Select } from '../controls/Field';
import { useMessages } from '../i18n/messages';
import { messages } from './messages';

interface Props {
  label: string;
  matches: number;
  value: number;
  onChange: (match: number) => void;
}

export function MatchPicker({ matches, ...select }: Props) {
  const text = useMessages(messages);
  const options = range(matches, 1).map((value) => ({ value, label: text.match(value) }));
  return <Select {...select} options={options} />;
}
