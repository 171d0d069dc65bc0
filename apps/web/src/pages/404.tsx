import { useCommonTexts } from '../texts/common';
import { LinkButton } from '../ui/controls/Button';
import { ErrorState } from '../ui/feedback/states';
import { PageFrame } from '../ui/frame/PageFrame';

export default function NotFound() {
  const text = useCommonTexts().frame;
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
