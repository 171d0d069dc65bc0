import { useMessages } from '../../platform/messages';
import { messages } from '../../texts/room';
import { Button } from '../controls/Button';
import { Notice } from './Notice';
import { Loading } from './states';

/** Stands in for a part that loads late. A reload is safe: seats and pending guesses are stored. */
export function NotLoaded({ failed }: { failed: boolean }) {
  const text = useMessages(messages);
  if (!failed) return <Loading />;
  return (
    <Notice tone="error" action={<Button onClick={() => location.reload()}>{text.retry}</Button>}>
      {text.notLoaded}
    </Notice>
  );
}
