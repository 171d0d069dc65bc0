import { refuse, type Outcome } from '@letreiro/core';
import { entrantsOf, type Entrant, type Match, type Room } from '@letreiro/core/room';
import { nextTurn } from '../../platform/turns';
import type { LoadedRoom } from '../../rooms/loaded-room';
import type { Press } from '../../rooms/press';
import type { printReport, ReportJob } from './print';
import type { Skills } from './skills';

/** How long a request waits for the solver. A page can ask for its JSON again; a file is kept. */
const SOLVER_BUDGET_MS = { json: 2000, csv: 8000, xlsx: 8000 };

type Style = Pick<ReportJob, 'format' | 'language' | 'encoding'>;
type Printing = Promise<Outcome<{ printed: Uint8Array }>>;
/** Whether the asker may have a report of so many plays. */
type Pay = (plays: number) => boolean;

function* playsOf(entrants: Entrant[]) {
  for (const { plays } of entrants) yield* plays;
}

/** Has reports made. A huge one can outlast its request, so whoever asks again joins the one under way. */
export class ReportPrinter {
  readonly #underWay = new WeakMap<Room, Map<string, Printing>>();

  constructor(
    private readonly skills: Skills,
    private readonly press: Press,
    private readonly timeZone: string,
  ) {}

  print(loaded: LoadedRoom, match: Match | undefined, style: Style, pay: Pay): Printing {
    const { room } = loaded;
    const printings = this.#underWay.get(room) ?? new Map<string, Printing>();
    this.#underWay.set(room, printings);
    const key = JSON.stringify([room.size, match?.number, style]);
    const printing =
      printings.get(key) ??
      this.#make(loaded, match, style, pay).finally(() => printings.delete(key));
    printings.set(key, printing);
    return printing;
  }

  async #make(loaded: LoadedRoom, match: Match | undefined, style: Style, pay: Pay): Printing {
    if (match) {
      const entrants = entrantsOf(loaded.room, match);
      if (!pay(entrants.reduce((sum, { plays }) => sum + plays.length, 0)))
        return refuse('rate-limited');
      await nextTurn();
      const timeUp = AbortSignal.timeout(SOLVER_BUDGET_MS[style.format]);
      await this.skills.learn(match, playsOf(entrants), timeUp);
    }
    const skills = match ? await this.skills.sheets(match) : [];
    await nextTurn();
    return this.press.fromMatch<typeof printReport>('printReport', loaded, match, {
      ...style,
      code: loaded.code,
      number: match?.number ?? 0,
      skills,
      timeZone: this.timeZone,
    });
  }
}
