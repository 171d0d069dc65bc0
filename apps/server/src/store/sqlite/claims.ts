import { randomBytes } from 'node:crypto';
import type { DailyWords } from '@letreiro/core/room';
import type { Claims } from '../claims';
import { attempt } from './attempt';
import type { Database } from './driver';
import type { Writer } from './writer';

export function sqliteClaims(database: Database, writer: Writer): Claims {
  const dailyWords = (series: string): DailyWords[] => {
    const days = database.prepare('SELECT day, answers FROM daily_words WHERE series = ?');
    const rows = days.all([series]) as { day: string; answers: string }[];
    return rows.map(({ day, answers }) => ({ day, answers: answers.split(',') }));
  };

  return {
    dailyWords: (series) => attempt(() => dailyWords(series)),
    claimDay: (series, words) =>
      writer.write(() => {
        database
          .prepare('INSERT OR IGNORE INTO daily_words VALUES (?, ?, ?)')
          .run([series, words.day, words.answers.join()]);
        return dailyWords(series).find(({ day }) => day === words.day) ?? words;
      }),
    secret: () =>
      writer.insist(() => {
        database
          .prepare("INSERT OR IGNORE INTO secrets VALUES ('server', ?)")
          .run([randomBytes(32).toString('hex')]);
        const secrets = database.prepare("SELECT value FROM secrets WHERE name = 'server'");
        const [{ value }] = secrets.all([]) as [{ value: string }];
        return Buffer.from(value, 'hex');
      }),
  };
}
