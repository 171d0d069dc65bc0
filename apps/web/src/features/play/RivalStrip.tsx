import { triesFor, type PlayerView, type RoomView } from '@letreiro/core';
import { useGameTexts } from '../../texts/game';
import { usePlayTexts } from '../../texts/play';
import { MiniBoard } from '../../game/board/MiniBoard';
import { PlayerName } from '../../game/players/PlayerName';
import { boardAspect } from '../../game/rivals/aspect';
import { isCrowd, nearest } from './rivals';
import styles from './RivalStrip.module.css';

interface Props {
  view: RoomView;
  rivals: PlayerView[];
}

/** The rivals in one slim line, on a narrow screen: all of them or, in a crowd, the closest. */
export function RivalStrip({ view, rivals }: Props) {
  const text = usePlayTexts();
  const { notes } = useGameTexts();
  const {
    settings: { boards },
    prompt,
  } = view.room;
  const sideBySide = boardAspect(prompt.length, boards) > 1.3 ? 2 : 3;
  const count = isCrowd(rivals) ? sideBySide : rivals.length;
  return (
    <ul className={styles.strip} aria-label={text.rivals} data-stacked={count > sideBySide}>
      {nearest(rivals, count, view.players).map(({ id, name, bot, rows, score, result }) => {
        const length = rows[0]?.[0]?.length ?? prompt.length;
        return (
          <li
            key={id}
            data-solved={result?.solved}
            style={{ '--aspect': boardAspect(length, boards) }}
          >
            <div className={styles.mini}>
              <MiniBoard {...{ length, boards, rows, name }} tries={triesFor(boards)} />
            </div>
            <div className={styles.who}>
              <PlayerName name={name} />
              <small>
                {result?.solved && '✓ '}
                {score.points}
                {bot && ` · ${notes.bot}`}
              </small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
