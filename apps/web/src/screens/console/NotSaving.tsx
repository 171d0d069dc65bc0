import { useConsoleTexts } from '../../texts/console';
import { LinkButton } from '../../ui/controls/Button';
import { Notice } from '../../ui/feedback/Notice';
import type { ConnectedRoom } from '../../connection/useRoom';

/** What the host can do while the server cannot save. It is often their own laptop, and shows no log. */
export function NotSaving({ code, status, view }: ConnectedRoom) {
  const text = useConsoleTexts();
  if (status !== 'unavailable') return null;
  const report = view.room.match > 0 && (
    <LinkButton size="small" href={`/r/${code}/report`}>
      {text.report}
    </LinkButton>
  );
  return (
    <Notice tone="error" action={report}>
      {text.notSaving}
    </Notice>
  );
}
