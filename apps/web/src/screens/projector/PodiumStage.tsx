import type { RoomView } from '@letreiro/core';
import { useProjectorTexts } from '../../texts/projector';
import { FlapText } from '../../ui/signboard/FlapText';
import { useStandings } from '../../game/standings/from-view';
import { winningTeams } from '../../game/teams/scores';
import { Finale } from '../../features/story/Finale';
import { useStory } from '../../features/story/useStory';
import { withoutTheLast } from './places';
import styles from './story-stages.module.css';

/** The end of a match: its finale, or thanks where nobody can stand on a podium. */
export function PodiumStage({ code, view }: { code: string; view: RoomView }) {
  const tale = useStory(code, view);
  const text = useProjectorTexts();
  const entries = withoutTheLast(useStandings(view));
  if (entries.length > 0 || winningTeams(view).length > 0) {
    return <Finale {...{ view, entries, tale }} fills />;
  }
  return (
    <div className={styles.thanks}>
      <FlapText text={text.thanks} tone="accent" />
    </div>
  );
}
