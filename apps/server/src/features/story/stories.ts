import { refuse, type Analysis, type Outcome, type RowAnalysis, type Story } from '@letreiro/core';
import {
  finaleOf,
  roundStory,
  tellingsOf,
  type Match,
  type Play,
  type Room,
  type Telling,
} from '@letreiro/core/room';
import { analysisRequest } from '../../solver/analysis-request';
import type { SolverThreads } from '../../solver/solver-threads';

type Told = Outcome<{ story: Story }>;

/** A story changes only when a round ends, or when a seat is removed or put back. */
function editionOf(room: Room, { roundsEnded, endedAt }: Match): string {
  const removed = [...room.seats].flatMap(([id, { status }]) => (status === 'removed' ? id : []));
  return [roundsEnded, endedAt, ...removed].join();
}

/** The stories of matches. Each is told once, however many ask, and leaves memory with its match. */
export class Stories {
  readonly #analyses = new WeakMap<Play, Promise<Analysis | 'busy'>>();
  readonly #told = new WeakMap<Match, { edition: string; told: Promise<Told> }>();

  constructor(private readonly solver: Pick<SolverThreads, 'analyse'>) {}

  /** A match in play has its latest revealed round alone, and one that has ended has them all. */
  async of(room: Room, match: Match): Promise<Told> {
    const edition = editionOf(room, match);
    const known = this.#told.get(match);
    if (known?.edition === edition) return known.told;
    const told = this.#tell(room, match);
    this.#told.set(match, { edition, told });
    return forgetting(
      told,
      ({ ok }) => !ok,
      () => this.#told.delete(match),
    );
  }

  async #tell(room: Room, match: Match): Promise<Told> {
    const hasEnded = match.endedAt !== null;
    const tellings = tellingsOf(room, match).slice(hasEnded ? 0 : -1);
    const weights = await this.#weigh(match, tellings);
    if (!weights) return refuse('unavailable');
    const rounds = tellings.map((telling) => roundStory(match, telling, weights));
    const finale = hasEnded ? finaleOf(room, match, weights) : { lead: null, awards: [] };
    return { ok: true, story: { rounds, ...finale } };
  }

  /** One play at a time, so that a room takes one place in the solver's queue. */
  async #weigh(match: Match, tellings: Telling[]): Promise<Map<Play, RowAnalysis[]> | null> {
    const weights = new Map<Play, RowAnalysis[]>();
    for (const { play } of tellings.flatMap(({ plays }) => plays)) {
      const analysis = await (this.#analyses.get(play) ?? this.#analyse(match, play));
      if (analysis === 'busy') return null;
      if (analysis.judged) weights.set(play, analysis.rows);
    }
    return weights;
  }

  #analyse(match: Match, play: Play): Promise<Analysis | 'busy'> {
    // Never the rest of a host's list: a count over it would spell out a later answer.
    const asked = this.solver.analyse(analysisRequest(match, play, play.rows, play.puzzle.answers));
    this.#analyses.set(play, asked);
    return forgetting(
      asked,
      (analysis) => analysis === 'busy',
      () => this.#analyses.delete(play),
    );
  }
}

/** Takes a failure out of its cache, so that the next request tries again. */
async function forgetting<Result>(
  work: Promise<Result>,
  hasFailed: (result: Result) => boolean,
  forget: () => void,
): Promise<Result> {
  try {
    const result = await work;
    if (hasFailed(result)) forget();
    return result;
  } catch (error) {
    forget();
    throw error;
  }
}
