import type { Claims } from '../claims';
import type { RedisLink } from './link';
import { redisTallies } from './tallies';

const dailyKey = (series: string): string => `letreiro:daily:${series}`;

export const redisClaims = (link: RedisLink, secret: Buffer): Claims => ({
  async dailyWords(series) {
    const key = dailyKey(series);
    const days = await link.send<Record<string, string>>(key, ['HGETALL', key]);
    return Object.entries(days).map(([day, answers]) => ({ day, answers: answers.split(',') }));
  },
  async claimDay(series, { day, answers }) {
    const key = dailyKey(series);
    await link.send(key, ['HSETNX', key, day, answers.join()]);
    return { day, answers: (await link.send<string>(key, ['HGET', key, day])).split(',') };
  },
  secret: () => Promise.resolve(secret),
  tallies: redisTallies(link),
});
