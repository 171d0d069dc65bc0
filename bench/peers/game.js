/** The least that a server of this game does: it marks guesses and ends rounds, and stores nothing. */
export class Game {
  #answer = 'corda';
  #words = new Map();
  #finished = 0;

  join() {
    const player = this.#words.size + 1;
    this.#words.set(player, []);
    return player;
  }

  /** The row, and everyone's letters if this guess has ended the round. */
  guess(player, word) {
    const answer = this.#answer;
    const unmatched = [...answer].filter((letter, index) => letter !== word[index]);
    let marks = '';
    for (const [index, letter] of [...word].entries()) {
      const copy = letter === answer[index] ? -1 : unmatched.indexOf(letter);
      if (copy >= 0) unmatched.splice(copy, 1);
      marks += letter === answer[index] ? 'c' : copy >= 0 ? 'p' : 'a';
    }
    const row = this.#words.get(player).push(word) - 1;
    if (row < 5 || ++this.#finished < this.#words.size) return { row, marks };

    const reveal = { answer, words: Object.fromEntries(this.#words) };
    for (const each of this.#words.keys()) this.#words.set(each, []);
    this.#finished = 0;
    return { row, marks, reveal };
  }
}

const games = new Map();

export function gameIn(room) {
  if (!games.has(room)) games.set(room, new Game());
  return games.get(room);
}

export const announce = (server) => console.log(`http://127.0.0.1:${server.address().port}`);
