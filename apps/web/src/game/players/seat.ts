import type { PlayerView, Profile } from '@letreiro/core';

/** Everyone at a seat: "Ana + Bia". */
export const seatName = ({ name, partners = [] }: Profile): string =>
  [name, ...partners].join(' + ');

/** The team that a seat plays for or, once the match has ended, played for. */
export const teamOf = ({ place, team }: PlayerView): number | undefined =>
  place ? place.team : team;
