import type { Claims } from '../claims';
import type { RedisNodes } from './nodes';
import { redisTallies } from './tallies';

const dailyKey = (series: string): string => `letreiro:daily:${series}`;

export const redisClaims = (redis: RedisNodes, secret: Buffer): Claims => ({
  async dailyWords(series) {
    const key = dailyKey(series);
    const days = await redis.send<Record<string, string>>(key, ['HGETALL', key]);
    return Object.entries(days).map(([day, answers]) => ({ day, answers: answers.split(',') }));
  },
  async claimDay(series, { day, answers }) {
    const key = dailyKey(series);
    await redis.send(key, ['HSETNX', key, day, answers.join()]);
    return { day, answers: (await redis.send<string>(key, ['HGET', key, day])).split(',') };
  },
  secret: () => Promise.resolve(secret),
  tallies: redisTallies(redis),
});
