/** The sizes that a room accepts. Each is well above real use. */
export const LIMITS = {
  nameLength: 24,
  namesPerSeat: 3,
  labelLength: 60,
  seats: 1000,
  bots: 40,
  rounds: 50,
  teams: 8,
  listWords: 500,
  shortestWord: 2,
  longestWord: 20,
  clueLength: 200,
  /** A socket message or a JSON body: room for the longest list, with its clues. */
  messageBytes: 512 * 1024,
  /** Refused spellings that are kept for the report, per seat and round. */
  refusedSpellings: 10,
  /** Past this many events a room takes no new match; past twice as many, only what ends one. */
  roomEvents: 100_000,
} as const;

/** How long a club, a desk or a shared list is kept after its last use. */
export const KEEP_DAYS_AFTER_USE = 400;
