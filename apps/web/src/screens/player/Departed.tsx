import { useCommonTexts } from '../../texts/common';
import { usePaceTexts } from '../../texts/pace';
import { Button, LinkButton } from '../../ui/controls/Button';
import { PageFrame } from '../../ui/frame/PageFrame';
import { useCommand } from '../../connection/useCommand';
import type { ConnectedRoom } from '../../connection/useRoom';
import { Headline } from '../../features/results/Headline';

/** For someone who has left the room, and may change their mind. */
export function Departed({ room }: { room: ConnectedRoom }) {
  const text = usePaceTexts();
  const { goHome } = useCommonTexts().frame;
  const send = useCommand(room.connection);
  return (
    <PageFrame width="narrow">
      <Headline title={text.left}>{text.leftHint}</Headline>
      <Button variant="primary" icon="back" onClick={() => void send({ type: 'rejoin' })}>
        {text.rejoin}
      </Button>
      <LinkButton href="/">{goHome}</LinkButton>
    </PageFrame>
  );
}
