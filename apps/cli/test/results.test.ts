import { expect, test } from 'vitest';
import { match } from '../../../packages/core/test/table';
import { drawStandings, drawTeams } from '../src/join/players';
import { drawAnswers } from '../src/join/round';

test('the terminal gives the reason for a tie-break, and the leading team first', () => {
  const [table, ana, bia] = match({ words: ['corda'], roundSeconds: null, teams: 3 }, 'Ana', 'Bia');
  table.wait(2);
  table.guess(bia, 'corda');
  table.wait(1.5);
  table.guess(ana, 'corda');
  expect(drawStandings(table.view(), { colour: false })).toEqual([
    expect.stringMatching(/1\. +600 .*Bia .*desempate por tempo: 2 s/),
    expect.stringMatching(/2\. +600 .*Ana .*desempate por tempo: 3,5 s/),
  ]);
  const { room } = table.view();
  const [teams] = drawTeams({ room: { ...room, teamPoints: [40, 0, 600] } });
  expect(teams.match(/\d+/g)).toEqual(['600', '40', '0']);
});

test('after an interrupted round the terminal tells its word, and not the one before', () => {
  const [table, ana] = match({ kind: 'classroom', words: ['corda', 'termo'] }, 'Ana');
  table.guess(ana, 'corda');
  table.host('next');
  table.wait(3);
  table.host('finish');
  expect(drawAnswers(table.view(ana)).slice(0, 2)).toEqual([
    'A palavra era TERMO.',
    expect.stringContaining('Rodada interrompida'),
  ]);
});
