import { isClass, type RefusalCode } from '@letreiro/core';
import { useClubTexts } from '../../texts/club';
import { useCommonTexts } from '../../texts/common';
import { LinkButton } from '../../ui/controls/Button';
import { ErrorState } from '../../ui/feedback/states';
import { PageFrame } from '../../ui/frame/PageFrame';
import { ClosedRoom } from '../../connection/ClosedRoom';
import { forgetClub, keptClub } from '../../connection/clubs';

/** The page for a club that cannot be opened. Leaving one that is gone takes it off the home page. */
export function NoClub({ id, reason }: { id: string; reason: RefusalCode }) {
  const text = useClubTexts();
  const { goHome } = useCommonTexts().frame;
  if (reason !== 'club-not-found') return <ClosedRoom code="" reason={reason} />;
  function forget() {
    const kept = keptClub(id);
    if (kept && !isClass(kept)) forgetClub(id);
  }
  const home = (
    <LinkButton variant="primary" href="/" onClick={forget}>
      {goHome}
    </LinkButton>
  );
  return (
    <PageFrame>
      <ErrorState title={text.gone} action={home}>
        {text.goneAdvice}
      </ErrorState>
    </PageFrame>
  );
}
