import type { ClosedCode, RefusalCode } from '@letreiro/core';
import { useCommonTexts } from '../texts/common';
import { Button, LinkButton } from '../ui/controls/Button';
import { ErrorState } from '../ui/feedback/states';
import { PageFrame } from '../ui/frame/PageFrame';
import { credentialsOf, forgetCredentials } from './credentials';
import { useRefusalText } from './useRefusalText';

interface Props {
  code: string;
  reason: ClosedCode | RefusalCode | 'not-host';
}

/** The page for a room that cannot be opened: why, and what to do. */
export function ClosedRoom({ code, reason }: Props) {
  const text = useCommonTexts().room;
  const { goHome } = useCommonTexts().frame;
  const explain = useRefusalText();
  const home = (
    <LinkButton variant="primary" href="/">
      {goHome}
    </LinkButton>
  );
  const reload = (
    <Button variant="primary" onClick={() => location.reload()}>
      {text.retry}
    </Button>
  );
  const enter = (
    <LinkButton variant="primary" href={`/r/${code}`}>
      {text.enter}
    </LinkButton>
  );
  const startOver = (
    <Button variant="primary" onClick={() => forgetCredentials(code)}>
      {text.startOver}
    </Button>
  );

  function describe() {
    switch (reason) {
      case 'room-not-found':
        return { ...text.notFound, action: home };
      case 'not-host':
        return { ...text.notHost, action: enter };
      case 'seat-moved':
        return { ...text.moved, action: startOver };
      case 'forbidden': {
        const { token, hostToken } = credentialsOf(code);
        return { ...text.forbidden, action: (token ?? hostToken) ? startOver : enter };
      }
      case 'room-damaged':
      case 'room-too-new':
      case 'room-full':
        return { title: text.failed.title, advice: explain({ code: reason }), action: home };
      case 'no-space':
        return { title: text.failed.title, advice: explain({ code: reason }), action: reload };
      default:
        return { ...text.failed, action: reload };
    }
  }

  const { title, advice, action } = describe();
  return (
    <PageFrame>
      <ErrorState title={title} action={action}>
        {advice}
      </ErrorState>
    </PageFrame>
  );
}
