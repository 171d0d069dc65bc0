import { use } from 'react';
import { useGameTexts } from '../../texts/game';
import { TeamNames } from '../../connection/team-names';

/** The emblems, by team number from 0. Each shape is a path in a 24 by 24 box. */
const EMBLEMS = [
  {
    id: 'flame',
    colour: '#ff8266',
    shape: 'M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-3 1-4 3-6 0 2 1 3 2 3 0-4 0-7 2-10z',
  },
  {
    id: 'wave',
    colour: '#62b6ff',
    shape:
      'M2 9c4-6 7-4 10-2s6 3 10-2v5c-4 5-7 4-10 2S6 8 2 14zm0 8c4-6 7-4 10-2s6 3 10-2v4c-4 5-7 4-10 2s-6-3-10 2z',
  },
  {
    id: 'star',
    colour: '#ffd84d',
    shape: 'M12 1.5l3.1 6.7 7.4.9-5.5 5 1.5 7.3-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.9z',
  },
  { id: 'moon', colour: '#c3a2ff', shape: 'M11 2a10 10 0 1011 12A8 8 0 0111 2z' },
  { id: 'leaf', colour: '#9fdc5c', shape: 'M21 3c0 12-4 18-13 16l-3 3-2-2 3-3C3 8 9 3 21 3z' },
  { id: 'heart', colour: '#ff9ccd', shape: 'M12 21C-5 10 6-2 12 6.5 18-2 29 10 12 21z' },
  { id: 'bolt', colour: '#ffab4a', shape: 'M15 1L4 14h6l-1 9 11-13h-6z' },
  { id: 'gem', colour: '#5fe0d6', shape: 'M7 4h10l5 6-10 12L2 10z' },
] as const;

/** A team's colour, on which dark text is readable, and its shape. */
export const emblemOf = (team: number) => EMBLEMS[team] ?? EMBLEMS[0];

/** Names teams as their room does, or else by their emblems, in the interface's language. */
export function useTeamName(): (team: number) => string {
  const given = use(TeamNames);
  const { name } = useGameTexts().teams;
  return (team) => given[team] ?? name(team);
}
