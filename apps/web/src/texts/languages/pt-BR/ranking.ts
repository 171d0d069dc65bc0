import { counted, number, plural } from './grammar';

export default {
  solved: (count: number) => counted(count, { one: 'palavra', other: 'palavras' }),
  lasted: 'até o fim',
  outIn: (round: number) => `fora na rodada ${round}`,
  tieBreak: (figures: string[]) => `desempate: ${figures.join(', ')}`,
  guesses: (count: number) => counted(count, { one: 'tentativa', other: 'tentativas' }),
  timeMs: (ms: number) => `${number(ms / 1000)} s`,
  left: 'saiu da sala',
  winningTeams: (count: number): string =>
    plural(count, { one: 'Equipe campeã', other: 'Equipes campeãs' }),
  yourTeamWon: 'Sua equipe venceu!',
  teamWon: (name: string) => `A equipe ${name} venceu!`,
  teamsTied: 'Empate entre equipes!',
  interrupted: 'Rodada interrompida',
  interruptedHint: 'Uma rodada interrompida só conta para quem já tinha terminado.',
};
