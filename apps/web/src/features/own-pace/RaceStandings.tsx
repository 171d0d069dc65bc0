import { standings, type PlayerView, type RoomView } from '@letreiro/core';
import { useChallengeTexts } from '../../texts/challenge';
import { useOwnPaceTexts } from '../../texts/own-pace';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { Standings } from '../../game/standings/Standings';

/** Everyone who has taken a challenge of several words, and how far they have got. */
export function RaceStandings({ view: { room, players, me } }: { view: RoomView }) {
  const text = useOwnPaceTexts();
  const { attempts, nobody, comeBack } = useChallengeTexts();
  const { mode, rounds } = room.settings;

  function progress({ round, result, score }: PlayerView): string {
    if (round === undefined) return text.notStarted;
    const isDone = room.phase === 'finished' || (round === room.lastRound && result);
    return isDone ? text.finished(score.solved, rounds) : text.at(result ? round + 1 : round);
  }

  const entries = standings(players, mode).map(({ rank, player }) => ({
    id: player.id,
    name: player.name,
    rank,
    points: player.score.points,
    note: progress(player),
  }));
  return (
    <Card title={attempts}>
      {entries.length === 0 && <Empty title={nobody}>{comeBack}</Empty>}
      <Standings entries={entries} you={me?.playerId} />
    </Card>
  );
}
