/** What tells one kind of room from another. Rules and screens read these, and never a kind's name. */
export interface KindRules {
  /** A teacher sees what is unrevealed, and so is never ranked. A player sees what the others see. */
  host: 'player' | 'teacher';
  people: 'one' | 'many';
  /** With the seat's clock, each plays whenever they like and gets a reveal of their own. */
  clock: 'room' | 'seat';
  /**
   * Who moves the match on. A `group` goes on when all are ready or after a short break, and waits
   * for nobody who has gone, not even the host. With `nobody`, the room runs from its creation.
   */
  pace: 'group' | 'player' | 'host' | 'nobody';
  /** Whether someone who comes during a match sits down at once, or waits for the host. */
  latecomers: 'seated' | 'admitted';
  /** Whether a connection with no token is let in. */
  spectators: boolean;
  /** No seat sees another, and a missed word is told only at closing. Such a room has to close. */
  discreet: boolean;
  /** `chosen` from the dictionary, a pack or a list; the `daily` words; or `sent` to a friend. */
  words: 'chosen' | 'daily' | 'sent';
  /** How long the room outlives its last event, where that is less than the server's own limit. */
  keepDays: number;
}
