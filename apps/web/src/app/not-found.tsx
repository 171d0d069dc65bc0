'use client';

import { LinkButton } from '../controls/Button';
import { ErrorState } from '../feedback/states';
import { messages } from '../frame/messages';
import { PageFrame } from '../frame/PageFrame';
import { useMessages } from '../i18n/messages';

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
