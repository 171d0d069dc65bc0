import { useState } from 'react';
import { useSeatsTexts } from '../../texts/seats';
import { Button } from '../../ui/controls/Button';
import { Field } from '../../ui/controls/Field';
import { Segmented } from '../../ui/controls/Segmented';
import { Empty } from '../../ui/feedback/states';
import { Card } from '../../ui/frame/Card';
import { useSecondsLeft } from '../../ui/signboard/useSecondsLeft';
import { answersTo, namesOf } from '../../game/players/search';
import { activityOf, isStuck, SILENCE_MS } from './activity';
import styles from './console.module.css';
import type { ControlledRoom } from './controlled-room';
import { SeatDialog } from './SeatDialog';
import { SeatNames } from './SeatNames';

const FILTERS = ['all', 'stuck', 'offline'] as const;
const SEARCH_FROM = 9;
const byName = new Intl.Collator('pt-BR', { numeric: true });

/** Every seat and what it is doing. The order is by name, so nobody moves under the teacher's finger. */
export function Roster(controlled: ControlledRoom) {
  const { view, presence, connection, send } = controlled;
  const { room, players } = view;
  const text = useSeatsTexts();
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<(typeof FILTERS)[number]>('all');
  const [openId, setOpenId] = useState<string | null>(null);
  const lateAt = room.startsAt === null ? 0 : room.startsAt + SILENCE_MS;
  const isLate =
    useSecondsLeft(lateAt, connection.now) === 0 && (room.pausedAt ?? lateAt) >= lateAt;

  const away = new Set(presence.away);
  const all = [...players]
    .sort((a, b) => byName.compare(a.name, b.name))
    .map((player) => ({
      player,
      activity: activityOf(player, room, isLate),
      isAway: away.has(player.id),
    }));
  const groups = {
    all,
    stuck: all.filter(({ activity }) => isStuck(activity)),
    offline: all.filter(({ isAway }) => isAway),
  };
  const shown = groups[filter].filter(({ player }) => answersTo(player, query));
  const removed = (view.host?.removed ?? []).filter((profile) => answersTo(profile, query));
  const opened = players.find(({ id }) => id === openId);
  const { sharedBoard } = room.settings;
  const people = players.filter(({ bot }) => !bot).flatMap(namesOf);

  return (
    <Card title={sharedBoard ? text.teams : text.pupils(people.length)}>
      {!sharedBoard && all.length > 0 && (
        <div className={styles.filters}>
          <Segmented
            label={text.show}
            value={filter}
            options={FILTERS.map((value) => ({
              value,
              label: `${text.filters[value]} (${groups[value].length})`,
            }))}
            onChange={setFilter}
          />
          {(all.length >= SEARCH_FROM || query) && (
            <Field
              type="search"
              label={text.search}
              value={query}
              onChange={(event) => setQuery(event.target.value)}
            />
          )}
        </div>
      )}
      {removed.length > 0 && (
        <ul className={styles.lines} aria-label={text.removedList}>
          {removed.map((profile) => (
            <li key={profile.id}>
              <SeatNames profile={profile} />
              <small>{text.removed}</small>
              <Button
                size="small"
                aria-label={`${text.undo}: ${profile.name}`}
                onClick={() => void send({ type: 'restore', playerId: profile.id })}
              >
                {text.undo}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {all.length === 0 && <Empty title={text.nobodyYet}>{text.nobodyYetHint}</Empty>}
      {all.length > 0 && shown.length === 0 && <Empty title={text.nobodyFound} />}
      {shown.length > 0 && (
        <ul className={styles.seats} aria-label={text.seats}>
          {shown.map(({ player, activity, isAway }) => (
            <li key={player.id}>
              <button
                type="button"
                aria-haspopup="dialog"
                data-state={isAway ? 'offline' : isStuck(activity) ? 'stuck' : activity}
                onClick={() => setOpenId(player.id)}
              >
                <SeatNames profile={player} />{' '}
                <small>
                  {[
                    isAway && text.offline,
                    activity === 'playing' && !isAway && text.guesses(player.rows.length),
                    activity !== 'playing' && activity !== 'idle' && text.activities[activity],
                    player.bot && text.bot,
                    player.spare && text.spare,
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </small>
              </button>
            </li>
          ))}
        </ul>
      )}
      {shown.length > 0 && (
        <p className={styles.hint}>{sharedBoard ? text.tapTeam : text.tapPupil}</p>
      )}
      {opened && <SeatDialog {...controlled} player={opened} onClose={() => setOpenId(null)} />}
    </Card>
  );
}
