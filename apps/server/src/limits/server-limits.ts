/** How much may be spent at once, and how fast it comes back. */
export interface Rate {
  burst: number;
  perSecond: number;
}

const MB = 2 ** 20;

/** What a server puts up with. docs/limits.md gives the reasons; sizes are in core's `LIMITS`. */
export const SERVER_LIMITS = {
  /** Per seat, or per spectator. */
  commands: { burst: 200, perSecond: 50 },
  /** Enough to admit or move every seat of a full room at once. */
  hostCommands: { burst: 2000, perSecond: 50 },
  reactions: { burst: 20, perSecond: 2 },
  /** Connections and resyncs, since each costs a snapshot. */
  snapshots: { burst: 60, perSecond: 2 },
  /** HTTP requests with a token: reports and analyses. */
  requests: { burst: 60, perSecond: 2 },
  connectionsPerSeat: 20,

  spectators: 2000,
  spectatorArrivals: { burst: 4000, perSecond: 50 },
  /** Each is written to every connection in the room. */
  shownReactions: { burst: 40, perSecond: 5 },

  /** Per connection: all that it sends, and all that waits for it to read. */
  receivedBytes: { burst: 16 * MB, perSecond: MB },
  unreadBytes: 4 * MB,

  /** Per desk, from all its devices. */
  deskRequests: { burst: 200, perSecond: 2 },

  /** Per key to a club, from all its devices. */
  clubRequests: { burst: 600, perSecond: 5 },

  /** Per address, in each window. */
  perAddress: {
    rooms: 10_000,
    wrongCodes: 5000,
    uploads: 3000,
    replays: 5000,
    desks: 10_000,
    clubs: 10_000,
    clubPreviews: 30_000,
    wrongMemberCodes: 3000,
  },
  windowSeconds: 600,
  /** What one address may have stored in a day. A match of 1,000 pupils and 50 rounds takes a sixth. */
  bytesPerDay: 500 * MB,

  /** How long a request waits for its analysis: less than a client or a proxy waits for a reply. */
  analysisWaitMs: 10_000,
};

export type ServerLimits = typeof SERVER_LIMITS;

/** A room or a command counts once more for every so many words, as they are what fills a store. */
export const costOfList = (words: unknown[] | null | undefined): number =>
  1 + Math.floor((words?.length ?? 0) / 10);

/** A file counts once more for every 32 KiB. */
export const costOfUpload = (bytes: number): number => 1 + Math.floor(bytes / 2 ** 15);

/** A report counts once more for every 2,500 rounds played in it, which few classes reach. */
export const extraCostOfReport = (plays: number): number => Math.floor(plays / 2500);

/** What is kept on a desk, or as a shared list, counts once more for every 4,096 characters. */
export const costOfKeeping = (size: number): number => 1 + Math.floor(size / 2 ** 12);
