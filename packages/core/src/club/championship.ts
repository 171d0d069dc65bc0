import { LIMITS } from '../limits';
import { refuse } from '../protocol/acks';
import type { Championship, SeasonMember } from '../protocol/clubs';
import type { NewFinal } from '../schemas/clubs';
import { founded } from './changes';
import type { NewId } from './decision';
import type { ClubEvent } from './events';
import { columnsOf, totalsOf } from './season';
import type { Opened } from './state';

type Entrant = Omit<Championship['classes'][number], 'rank'>;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
const toTenths = (value: number): number => Math.round(10 * value) / 10;
const share = ({ solved, words }: SeasonMember): number => solved / words;
const pace = ({ points, words }: SeasonMember): number => points / words;

function entrant({ id, club }: Opened): Entrant {
  const totals = totalsOf(club, columnsOf(club, club.seasonStarts.length));
  const pupils = totals.filter(({ words }) => words > 0);
  const most = Math.max(0, ...pupils.map(({ words }) => words));
  // One lucky lesson must not beat a good term.
  const isRegular = ({ words }: SeasonMember) => Number(2 * words >= most);
  return {
    id,
    name: club.name,
    pupils: pupils.length,
    grade: pupils.length > 0 ? toTenths(10 * mean(pupils.map(share))) : null,
    pointsPerWord: toTenths(mean(pupils.map(pace))),
    best: pupils
      .sort((a, b) => isRegular(b) - isRegular(a) || share(b) - share(a) || pace(b) - pace(a))
      .map((pupil) => ({ id: pupil.id, name: pupil.name, grade: pupil.grade ?? 0 })),
  };
}

const compare = (a: Entrant, b: Entrant): number =>
  (b.grade ?? -1) - (a.grade ?? -1) || b.pointsPerWord - a.pointsPerWord;

/** Ranks classes by their latest seasons, on means alone, so that size is no advantage. */
export function championshipOf(classes: Opened[]): Championship {
  const entrants = classes.map(entrant).sort(compare);
  const rankOf = (one: Entrant) => 1 + entrants.filter((other) => compare(other, one) < 0).length;
  return {
    classes: entrants.map((one) => ({ ...one, rank: one.grade === null ? null : rankOf(one) })),
  };
}

/** The first events of a final, with a team for each class, and who in it is who in their own. */
export function finalOf(
  { name, best }: NewFinal,
  classes: Opened[],
  newId: NewId,
  startedAt: number,
) {
  const teams = classes.map(({ id, club }) => ({
    from: id,
    name: [...club.name].slice(0, LIMITS.nameLength).join(''),
    finalists: entrant({ id, club })
      .best.slice(0, best)
      .map((pupil) => ({ id: newId(), name: pupil.name, was: pupil.id })),
  }));
  if (teams.some(({ finalists }) => finalists.length === 0)) return refuse('no-players');
  const members = teams.flatMap(({ finalists }) => finalists.map(({ was, ...member }) => member));
  const events = (ownerTokenHash: string): ClubEvent[] => [
    founded({ kind: 'class', name, ownerTokenHash, startedAt }),
    { type: 'members-added', members },
    {
      type: 'teams-set',
      teams: teams.map((team) => ({
        name: team.name,
        memberIds: team.finalists.map(({ id }) => id),
      })),
    },
  ];
  const sources = teams.map(({ from, finalists }) => ({
    from,
    members: finalists.map(({ id, was }): [string, string] => [was, id]),
  }));
  return { ok: true as const, events, sources };
}
