import { createStore, isRecord } from '../platform/store';

/** A class or a club of friends to which this person has a key. */
export interface KeptClub {
  id: string;
  kind: 'class' | 'friends';
  name: string;
  ownerToken?: string;
  /** A friend's key, or a pupil's code. */
  memberKey?: string;
  usedAt: number;
}

const PAGES = { class: '/class', friends: '/club' };

const isKeptClub = (stored: unknown): stored is KeptClub =>
  isRecord(stored) &&
  typeof stored.id === 'string' &&
  typeof stored.kind === 'string' &&
  stored.kind in PAGES &&
  typeof stored.name === 'string' &&
  typeof stored.usedAt === 'number' &&
  [stored.ownerToken, stored.memberKey].every(
    (key) => key === undefined || typeof key === 'string',
  );

/** This person's clubs, the last used first. */
export const keptClubs = createStore('clubs', (stored) =>
  (Array.isArray(stored) ? stored.filter(isKeptClub) : []).sort((a, b) => b.usedAt - a.usedAt),
);

export const keptClub = (id: string): KeptClub | undefined =>
  keptClubs.get().find((club) => club.id === id);

const otherClubs = (id: string) => keptClubs.get().filter((club) => club.id !== id);

/** Notes a club as just used. A key that is left out stays; one given as undefined is dropped. */
export const keepClub = (club: Omit<KeptClub, 'usedAt'>): void =>
  keptClubs.set([{ ...keptClub(club.id), ...club, usedAt: Date.now() }, ...otherClubs(club.id)]);

export const forgetClub = (id: string): void => keptClubs.set(otherClubs(id));

export const pageOfClub = ({ id, kind }: Pick<KeptClub, 'id' | 'kind'>): string =>
  `${PAGES[kind]}/${encodeURIComponent(id)}`;
