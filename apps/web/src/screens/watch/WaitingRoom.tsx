import type { PlayerView } from '@letreiro/core';
import { useWatchTexts } from '../../texts/watch';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { NameTags } from '../../game/rivals/NameTags';

const NAMES_SHOWN = 100;

/** Who has arrived, before the match starts. */
export function WaitingRoom({ players }: { players: readonly PlayerView[] }) {
  const text = useWatchTexts();
  if (players.length === 0) return <Empty title={text.nobodyYet}>{text.nobodyYetHint}</Empty>;
  return (
    <Card title={text.players(players.length)}>
      <NameTags players={players.slice(-NAMES_SHOWN)} />
    </Card>
  );
}
