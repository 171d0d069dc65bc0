import { hasTeacher, type ReportSkill } from '@letreiro/core';
import { boardRows, type Match, type Play } from '@letreiro/core/room';
import type { Logger } from 'pino';
import { nextTurn } from '../../platform/turns';
import { analysisRequest, revealedOfList } from '../../solver/analysis-request';
import type { SolverThreads } from '../../solver/solver-threads';
import { mean, sum } from './figures';

const PENDING: ReportSkill = { skill: null, ignoredHints: null, unjudged: 'pending' };
const NO_GUESSES: ReportSkill = { skill: null, ignoredHints: 0, unjudged: 'no-guesses' };

/** Gives each play's skill, as far as it is known. */
export type SkillOf = (play: Play) => ReportSkill;

/** A play's place among a seat's, and its skill. */
type Line = [seat: string, place: number, skill: ReportSkill];

const PLAYS_PER_SHEET = 2500;

const orPending = (play: Play, known: ReportSkill | undefined): ReportSkill =>
  play.rows.length === 0 ? NO_GUESSES : (known ?? PENDING);

/** Reads `Skills.sheets` on another thread, for that thread's copy of the match. */
export function skillsFrom(match: Match | undefined, sheets: string[]): SkillOf {
  const lines = sheets.flatMap((sheet) => JSON.parse(sheet) as Line[]);
  const known = new Map(
    lines.map(([seat, place, skill]) => [match?.cards.get(seat)?.plays[place], skill]),
  );
  return (play) => orPending(play, known.get(play));
}

/** The skill of revealed plays. Each is worked out once, and kept while its room is in memory. */
export class Skills {
  readonly #known = new WeakMap<Play, ReportSkill>();
  readonly #asked = new WeakMap<Play, Promise<boolean>>();

  constructor(
    private readonly solver: Pick<SolverThreads, 'analyse'>,
    private readonly logger: Logger,
  ) {}

  of(play: Play): ReportSkill {
    return orPending(play, this.#known.get(play));
  }

  /** What is known of a match, as text, which is cheap to hand to another thread. */
  async sheets({ cards }: Match): Promise<string[]> {
    const sheets: string[] = [];
    const lines: Line[] = [];
    for (const [seat, { plays }] of cards) {
      for (const [place, play] of plays.entries()) {
        const skill = this.#known.get(play);
        if (skill) lines.push([seat, place, skill]);
      }
      if (lines.length < PLAYS_PER_SHEET) continue;
      sheets.push(JSON.stringify(lines.splice(0)));
      await nextTurn();
    }
    return [...sheets, JSON.stringify(lines)];
  }

  /**
   * Works through the plays until they are done, the solver is busy or `timeUp` fires. One at a
   * time, so that a class takes one place in the queue and a player's own analysis gets past it.
   */
  async learn(match: Match, plays: Iterable<Play>, timeUp: AbortSignal): Promise<void> {
    const late = new Promise<false>((resolve) =>
      timeUp.addEventListener('abort', () => resolve(false)),
    );
    for (const play of plays) {
      if (this.of(play) !== PENDING) continue;
      if (timeUp.aborted) return;
      const asked = this.#asked.get(play) ?? this.#judge(match, play);
      this.#asked.set(play, asked);
      if (!(await Promise.race([asked, late]))) return;
    }
  }

  async #judge(match: Match, play: Play): Promise<boolean> {
    const { settings, list } = match.setup;
    const rows = boardRows(match, play);
    const known = hasTeacher(settings.kind)
      ? list.map(({ word }) => word)
      : revealedOfList(match, [play]);
    const analysis = await this.solver
      .analyse(analysisRequest(match, play, rows, known))
      .catch((error: unknown) => {
        this.logger.error({ err: error }, 'A play could not be analysed');
        return 'busy' as const;
      });
    if (analysis === 'busy') {
      this.#asked.delete(play);
      return false;
    }
    const isOwn = (_: unknown, index: number) => play.rows.some((row) => row === rows[index]);
    const ignoredHints = sum(analysis.rows.filter(isOwn).map(({ ignored }) => ignored.length));
    this.#known.set(
      play,
      analysis.judged
        ? { skill: mean(analysis.rows.filter(isOwn).map(({ skill }) => skill)), ignoredHints }
        : { skill: null, ignoredHints, unjudged: analysis.reason },
    );
    return true;
  }
}

/** A seat's skill over the plays that could be judged. Nothing is said until all are done. */
export function overallSkill(plays: readonly ReportSkill[]): ReportSkill {
  if (plays.some(({ unjudged }) => unjudged === 'pending')) return PENDING;
  const skill = mean(plays.flatMap((play) => play.skill ?? []));
  const ignoredHints = sum(plays.map((play) => play.ignoredHints ?? 0));
  if (skill !== null) return { skill, ignoredHints };
  const tried = plays.find(({ unjudged }) => unjudged !== 'no-guesses');
  return { skill, ignoredHints, unjudged: tried?.unjudged ?? 'no-guesses' };
}
