import { triesFor, type PlayerView, type RoomView } from '@letreiro/core';
import { MiniBoard } from '../board/MiniBoard';
import { useMessages } from '../i18n/messages';
import { PlayerName } from '../players/PlayerName';
import { useStandings } from '../standings/from-view';
import { Standings } from '../standings/Standings';
import { boardAspect, PlayerBoard } from '../watch/PlayerBoard';
import { messages } from './messages';
import styles from './Opponents.module.css';
import { nearest } from './rivals';

/** A class of 40 is shown whole. */
const MOST_ON_A_LAPTOP = 39;
/** With this many rivals or fewer there is room for the standings too. */
const FEW = 6;

interface Props {
  view: RoomView;
  rivals: PlayerView[];
}

function Table({ view }: Pick<Props, 'view'>) {
  return <Standings entries={useStandings(view)} you={view.me?.playerId} />;
}

/** Opponents' boards beside one's own, on a wide screen. */
export function Opponents({ view, rivals }: Props) {
  const text = useMessages(messages);
  const {
    settings: { boards, mode },
    prompt: { length },
  } = view.room;
  const shown = nearest(rivals, MOST_ON_A_LAPTOP, view.players);
  const columns = Math.max(2, Math.ceil(Math.sqrt(shown.length / boardAspect(length, boards))));
  return (
    <section className={styles.opponents} aria-label={text.opponents}>
      <ul style={{ '--columns': columns }}>
        {shown.map((player) => (
          <li key={player.id}>
            <PlayerBoard {...{ player, length, boards }} countsWords={mode === 'sprint'} />
          </li>
        ))}
      </ul>
      {shown.length < rivals.length && <p>{text.nearestOf(shown.length, rivals.length)}</p>}
      {rivals.length <= FEW && <Table view={view} />}
    </section>
  );
}

/** The closest rivals in one slim line, on a narrow screen. */
export function RivalStrip({ view, rivals }: Props) {
  const text = useMessages(messages);
  const {
    settings: { boards },
    prompt,
  } = view.room;
  const count = boardAspect(prompt.length, boards) > 1.3 ? 2 : 3;
  return (
    <ul className={styles.strip} aria-label={text.rivals}>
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
                {bot && ` · ${text.bot}`}
              </small>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
