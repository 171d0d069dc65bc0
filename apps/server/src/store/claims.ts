import type { DailyWords } from '@letreiro/core/room';
import type { IRateLimiterOptions, RateLimiterAbstract } from 'rate-limiter-flexible';

/** What the servers of a shared store know together about client addresses. It all expires. */
export interface Tallies {
  /** A limiter that counts for all servers. Only its `penalty` is used. */
  limiter(
    options: IRateLimiterOptions & { keyPrefix: string; insuranceLimiter: RateLimiterAbstract },
  ): RateLimiterAbstract;
  remember(key: string, ms: number): Promise<unknown>;
  recalls(key: string): Promise<boolean>;
}

/** What all servers must agree on outside any log. The first to claim a thing decides it. */
export interface Claims {
  /** Every day drawn so far in a series of daily words. */
  dailyWords(series: string): Promise<DailyWords[]>;
  /** Stores a day's words unless that day has some already, and returns those that stand. */
  claimDay(series: string, words: DailyWords): Promise<DailyWords>;
  /** 32 random bytes, made once and shared by every server. */
  secret(): Promise<Buffer>;
  /** Only in a store that several servers share. */
  readonly tallies?: Tallies;
}
