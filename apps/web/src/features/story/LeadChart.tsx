import type { Lead, RoomView } from '@letreiro/core';
import { useStoryTexts } from '../../texts/story';
import { formatSeconds } from '../../ui/signboard/Clock';
import { PlayerName } from '../../game/players/PlayerName';
import { emblemOf, useTeamName } from '../../game/players/teams';
import { seatName } from '../../game/players/seat';
import styles from './finale.module.css';

const MOST_LABELS = 6;
/** Of the emblems' colours, by finishing order: gold comes first. */
const PLAYER_COLOURS = [2, 1, 0, 4, 3, 6, 5];

/** Ranks over the match, as lines that end at their names. A screen reader gets them as a table. */
export function LeadChart({ view, lead }: { view: RoomView; lead: Lead }) {
  const text = useStoryTexts();
  const teamName = useTeamName();
  const { steps, unit } = lead;
  const lines = lead.lines.flatMap(({ ranks, ...who }, index) => {
    if ('team' in who) return { ranks, name: teamName(who.team), emblem: who.team };
    const player = view.players.find(({ id }) => id === who.playerId);
    return player ? { ranks, name: seatName(player), emblem: PLAYER_COLOURS[index] ?? 0 } : [];
  });
  const last = steps.length - 1;
  const lanes = lines.length;
  const across = (step: number) => `${(100 * step) / last}%`;
  // A rank below the last lane runs along the bottom edge. Equals part at the end, to meet their names.
  const down = (rank: number) => `${(100 * Math.min(rank - 0.5, lanes - 0.1)) / lanes}%`;
  const every = Math.ceil(steps.length / MOST_LABELS);

  return (
    <section className={styles.lead}>
      <h2>{text.lead}</h2>
      <div className={styles.chart} style={{ '--count': lanes }} aria-hidden>
        <svg>
          {lines
            .map(({ ranks, emblem }, lane) => {
              const points = ranks.flatMap((rank, step) =>
                rank === null ? [] : { x: across(step), y: down(step === last ? lane + 1 : rank) },
              );
              return (
                <g key={lane} color={emblemOf(emblem).colour} data-first={lane === 0}>
                  {points.map(({ x, y }, at) => (
                    <g key={at}>
                      <line x1={points[at - 1]?.x ?? x} y1={points[at - 1]?.y ?? y} x2={x} y2={y} />
                      <circle cx={x} cy={y} r="0.25em" />
                    </g>
                  ))}
                </g>
              );
            })
            .reverse()}
        </svg>
        <ol>
          {lines.map(({ name, ranks, emblem }, lane) => (
            <li key={lane} style={{ color: emblemOf(emblem).colour }}>
              {text.place(ranks[last] ?? 0)} <PlayerName name={name} />
            </li>
          ))}
        </ol>
        <p>
          {steps.map(
            (step, at) =>
              (last - at) % every === 0 && (
                <span key={step} style={{ left: across(at) }}>
                  {unit === 'round' ? text.shortRound(step) : formatSeconds(step)}
                </span>
              ),
          )}
        </p>
      </div>
      <div className="visually-hidden">
        <table aria-label={text.lead}>
          <thead>
            <tr>
              <td />
              {steps.map((step) => (
                <th key={step} scope="col">
                  {unit === 'round' ? text.round(step) : formatSeconds(step)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {lines.map(({ name, ranks }, lane) => (
              <tr key={lane}>
                <th scope="row" translate="no">
                  {name}
                </th>
                {ranks.map((rank, at) => (
                  <td key={at}>{rank === null ? '–' : text.place(rank)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
