import type { PlayerView } from '@letreiro/core';
import { Empty } from '../feedback/states';
import { Card } from '../frame/Card';
import { useMessages } from '../i18n/messages';
import { messages } from './messages';
import { NameTags } from './NameTags';

const NAMES_SHOWN = 100;

/** Who has arrived, before the match starts. */
export function WaitingRoom({ players }: { players: readonly PlayerView[] }) {
  const text = useMessages(messages);
  if (players.length === 0) return <Empty title={text.nobodyYet}>{text.nobodyYetHint}</Empty>;
  return (
    <Card title={text.players(players.length)}>
      <NameTags players={players.slice(-NAMES_SHOWN)} />
    </Card>
  );
}
