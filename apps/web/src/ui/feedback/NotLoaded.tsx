import { useCommonTexts } from '../../texts/common';
import { Button } from '../controls/Button';
import { Notice } from './Notice';
import { Loading } from './states';

/** Stands in for a part that loads late. A reload is safe: seats and pending guesses are stored. */
export function NotLoaded({ failed }: { failed: boolean }) {
  const text = useCommonTexts().room;
  if (!failed) return <Loading />;
  return (
    <Notice tone="error" action={<Button onClick={() => location.reload()}>{text.retry}</Button>}>
      {text.notLoaded}
    </Notice>
  );
}
