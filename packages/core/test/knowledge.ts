import { caesarShift } from '../src/cipher';

// Who may know what is stated here apart from the rules, so that a fault there cannot excuse itself.
// A kind of room that is not named gets no exception.
export const HOST_KNOWS_ALL = ['classroom', 'homework'];
const REVEALS_TO_EACH_SEAT = ['daily', 'challenge'];
const TELLS_ONLY_OWN_WORDS = ['homework'];
const MAY_BE_WIDENED = ['friends', 'classroom'];
const SHOWS_RIVALS_TO_SOLVERS = ['friends'];
const LEVELS = ['colours', 'odds', 'letters'];
const OTHER_PICTURE = '❓';

/** What one connection has a right to know, as a log goes by. The rest it can `disguise`. */
export class Knowledge {
  /** Puzzles whose answers, whose clues as shown, and whose cipher keys are known. */
  #answers = new Set();
  #clues = new Set();
  #cipherKeys = new Set();
  /** Rows whose letters are known. */
  #letters = new Set();
  /** By puzzle, the places of the letters that have been given. */
  #given = new Map();
  #givesFirstLetter = false;

  /** Whether it may be told, at this moment, how many words each player has left. */
  mayCount = false;

  #seat;
  #asksFor;
  #match;
  #groups = {};
  #keyIsShown = false;
  #unrevealed = { puzzles: new Set(), rows: [] };
  #puzzleOfRow = new Map();
  #solved = new Set();
  /** Puzzles of which `spectatorsSee` has told something, while they are unrevealed. */
  #glimpsed = new Set();
  #seed = 1;

  constructor({ seat, sees = 'letters' }) {
    this.#seat = seat;
    this.#asksFor = sees;
  }

  /** Grows whenever something is learnt. */
  get size() {
    const known = [this.#answers, this.#clues, this.#cipherKeys, this.#letters];
    return [...known, ...this.#given.values()].reduce((sum, { size }) => sum + size, 0);
  }

  /** Takes in an event, given the public view and each seat's play after it, in the order of joining. */
  learn(event, view, plays) {
    const { settings, round } = view.room;
    if (event.type === 'match-started') [this.#match, this.#groups] = [event, {}];
    if (event.type === 'groups-dealt') Object.assign(this.#groups, event.groups);
    if (event.type === 'round-started') this.#keyIsShown = false;
    if (event.type === 'cipher-key-shown') this.#keyIsShown = true;
    this.#givesFirstLetter = settings.firstLetter;

    const keepsApart = TELLS_ONLY_OWN_WORDS.includes(settings.kind);
    const isOnRequest = keepsApart || (settings.kind === 'challenge' && settings.rounds > 1);
    const allPlayOneWord = !settings.ownWords && settings.mode !== 'sprint' && !isOnRequest;
    if (allPlayOneWord && ['round-opened', 'cipher-key-shown'].includes(event.type)) {
      this.#seeClues(this.#puzzle(round, 0));
    }
    const dealt = new Map();
    for (const [order, { seat, play }] of plays.entries()) {
      if (!play || (keepsApart && seat !== this.#seat)) continue;
      const puzzle = this.#puzzle(play.round, this.#groups[seat] ?? order);
      this.#unrevealed.puzzles.add(puzzle);
      dealt.set(seat, puzzle);
      if (seat !== this.#seat) continue;
      if (play.result?.solved) this.#solved.add(puzzle);
      this.#seeClues(puzzle);
      if (play.result && REVEALS_TO_EACH_SEAT.includes(settings.kind)) this.#seeAnswers(puzzle);
    }
    if (event.type === 'guessed') {
      this.#puzzleOfRow.set(event.row, dealt.get(event.seat));
      if (event.seat === this.#seat || settings.sharedBoard) this.#letters.add(event.row);
      else if (!keepsApart) this.#unrevealed.rows.push(event.row);
    }
    if (event.type === 'letter-revealed') {
      if (this.#seat in event.places) this.#give(dealt.get(this.#seat), event.places[this.#seat]);
      if (allPlayOneWord && 'forAll' in event) this.#give(this.#puzzle(round, 0), event.forAll);
    }
    if (event.type === 'round-ended') {
      for (const puzzle of this.#unrevealed.puzzles) this.#seeAnswers(puzzle);
      for (const row of this.#unrevealed.rows) this.#letters.add(row);
      this.#glimpsed.clear();
    }
    this.#glimpse(view, plays, dealt);
  }

  /** What `spectatorsSee` adds, for a connection that is not playing a word. */
  #glimpse({ room: { settings }, players }, plays, dealt) {
    this.mayCount = false;
    if (!MAY_BE_WIDENED.includes(settings.kind) || settings.sharedBoard) return;
    const own = plays.find(({ seat }) => seat === this.#seat)?.play;
    if (own && !own.result) {
      if (this.#glimpsed.has(dealt.get(this.#seat))) throw new Error('Plays a word that it saw');
      return;
    }
    const isAt = (level) =>
      [settings.spectatorsSee, this.#asksFor].every(
        (at) => LEVELS.indexOf(at) >= LEVELS.indexOf(level),
      );
    const sitsOut = !own && players.some(({ id, watching }) => id === this.#seat && watching);
    const isOnlooker = this.#seat === null || sitsOut;
    const seesRivals =
      SHOWS_RIVALS_TO_SOLVERS.includes(settings.kind) &&
      isAt('odds') &&
      this.#asksFor === 'letters';

    this.mayCount = isOnlooker && isAt('odds') && settings.wordCount === 0;
    for (const row of this.#unrevealed.rows.filter((row) => !this.#letters.has(row))) {
      const puzzle = this.#puzzleOfRow.get(row);
      if (!(isOnlooker ? isAt('letters') : seesRivals && this.#solved.has(puzzle))) continue;
      this.#letters.add(row);
      this.#glimpsed.add(puzzle);
    }
    if (!isOnlooker || settings.mode !== 'sprint') return;
    const racing = players.filter(({ id, left }) => dealt.has(id) && !left);
    for (const { id, round } of players.filter(({ id }) => dealt.has(id))) {
      if (racing.every((other) => other.round >= round)) this.#seeClues(dealt.get(id));
    }
  }

  /** The event with other letters in all that is not known. Lengths and marks stay. */
  disguise(event) {
    const other = this.#otherLetters;
    const twin = { ...event };
    for (const field of ['word', 'key', 'tokenHash', 'hostTokenHash']) {
      if (event[field]) twin[field] = other(event[field]);
    }
    if (event.list) {
      twin.list = event.list.map(({ word, clue, picture }) => ({
        word: other(word),
        clue: clue && other(clue),
        picture: picture && OTHER_PICTURE,
      }));
    }
    if (event.daily) twin.daily = { ...event.daily, answers: event.daily.answers.map(other) };
    if (event.puzzles) twin.puzzles = event.puzzles.map((groups) => groups.map(this.#otherPuzzle));
    if (event.row && !this.#letters.has(event.row)) {
      const { key, word, rude } = event.row;
      twin.row = { ...event.row, key: other(key), word: other(word), rude: !rude };
    }
    return twin;
  }

  #puzzle(round, order) {
    const groups = this.#match.puzzles[round - this.#match.firstRound];
    return groups[order % groups.length];
  }

  #seeClues(puzzle) {
    this.#clues.add(puzzle);
    if (this.#keyIsShown) this.#cipherKeys.add(puzzle);
    if (this.#givesFirstLetter) this.#give(puzzle, 0);
  }

  #give(puzzle, place) {
    this.#given.set(puzzle, new Set(this.#given.get(puzzle)).add(place));
  }

  #seeAnswers(puzzle) {
    for (const known of [this.#answers, this.#clues, this.#cipherKeys]) known.add(puzzle);
  }

  #otherPuzzle = (puzzle) => {
    if (this.#answers.has(puzzle)) return puzzle;
    const unlessGiven = (letter, at) =>
      this.#given.get(puzzle)?.has(at) ? letter : this.#otherLetters(letter);
    const answers = puzzle.answers.map((answer) => [...answer].map(unlessGiven).join(''));
    const twin = { ...puzzle, answers, keys: answers };
    if (!this.#clues.has(puzzle)) twin.clues = puzzle.clues.map(this.#otherLetters);
    if (!(puzzle.shift ? this.#cipherKeys : this.#clues).has(puzzle)) {
      twin.pictures = puzzle.pictures?.map(() => OTHER_PICTURE);
    }
    if (puzzle.shift && !this.#cipherKeys.has(puzzle)) {
      // Another clue under another key, which looks the same.
      twin.shift = puzzle.shift + 1;
      twin.clues = twin.clues.map((clue) => caesarShift(clue, -1));
    }
    return twin;
  };

  /** Each letter turns by its own amount, so that not even a repeated letter or word survives. */
  #otherLetters = (text) =>
    text.replace(/\p{L}/gu, (letter) => {
      this.#seed = (this.#seed * 48_271) % 2_147_483_647;
      return caesarShift(letter, 1 + (this.#seed % 25));
    });
}
