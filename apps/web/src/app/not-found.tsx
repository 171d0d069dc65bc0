'use client';

import { useMessages } from '../platform/messages';
import { messages } from '../texts/frame';
import { LinkButton } from '../ui/controls/Button';
import { ErrorState } from '../ui/feedback/states';
import { PageFrame } from '../ui/frame/PageFrame';

export default function NotFound() {
  const text = useMessages(messages);
  return (
    <PageFrame>
      <ErrorState
        sign="404"
        title={text.notFound}
        action={
          <LinkButton href="/" variant="primary">
            {text.goHome}
          </LinkButton>
        }
      >
        {text.checkLink}
      </ErrorState>
    </PageFrame>
  );
}
