import { arePicksOpen, mayBePicked, refuse } from '@letreiro/core';
import type { Ack, Cheers, CommandOf, Crowd, ReactionName, RoomView } from '@letreiro/core';
import { REACTIONS } from '@letreiro/core';
import { publicView, winnersByRound, type Room } from '@letreiro/core/room';
import type { Recipient } from './audience';
import type { CrowdNews, Vote } from './notices';

/** Five times a full room's spectators. It bounds what coming back under new ids can fill. */
const MOST_VOTES = 10_000;

interface Source {
  room: () => Room;
  now: () => number;
  everyone: Recipient;
  /** The connections that have no seat. */
  onlookers: Recipient;
  announce: (news: CrowdNews) => void;
}

/** Of two votes by one spectator, every server keeps the same. */
const isLater = (vote: Vote, other: Vote): boolean =>
  vote.at === other.at ? vote.playerId > other.playerId : vote.at > other.at;

function add(cheers: Cheers, reaction: ReactionName, count = 0): void {
  if (count > 0) cheers[reaction] = (cheers[reaction] ?? 0) + count;
}

/**
 * A room's crowd: the picks for the round at hand, and cheers. None of it is stored. However many
 * spectators speak, the room and the other servers hear of it once a tick.
 */
export class Stands {
  #round = 0;
  readonly #votes = new Map<string, Vote>();
  #changes = 0;
  #untold: Omit<CrowdNews, 'round'> = { votes: [], cheers: {} };
  #cheers: Cheers = {};
  #view: RoomView | undefined;
  #latest: { causes: string; crowd: Crowd } | undefined;
  #shown: Crowd | undefined;

  constructor(private readonly source: Source) {}

  cheer(reaction: ReactionName): Ack {
    add(this.#cheers, reaction, 1);
    add(this.#untold.cheers, reaction, 1);
    return { ok: true };
  }

  pick(voter: string, { round, playerId }: CommandOf<'pick'>): Ack {
    const room = this.source.room();
    const now = this.source.now();
    if (this.#view?.version !== room.version) this.#view = publicView(room);
    const view = this.#view;
    if (round !== view.room.round || !arePicksOpen(view, now)) return refuse('round-closed');
    if (!view.players.some((player) => player.id === playerId && mayBePicked(player))) {
      return refuse('unknown-player');
    }
    // A change of mind must win even against a server whose clock is ahead.
    const vote = { voter, playerId, at: Math.max(now, (this.#votes.get(voter)?.at ?? 0) + 1) };
    if (!this.#count(round, vote)) return refuse('room-full');
    this.#untold.votes.push(vote);
    return { ok: true };
  }

  /** Takes in what another server's spectators did. Votes may come late or twice. */
  hear({ round, votes, cheers }: CrowdNews): void {
    for (const vote of votes) this.#count(round, vote);
    for (const reaction of REACTIONS) add(this.#cheers, reaction, cheers[reaction]);
  }

  /** Tells the other servers every vote again, when one of them may have missed some. */
  retell(): void {
    this.#untold.votes = [...this.#votes.values()];
  }

  /** What the crowd makes of the match, where it takes part. */
  get crowd(): Crowd | undefined {
    const room = this.source.room();
    const { match } = room;
    if (!match || !room.crowd) return undefined;
    const round = match.round.number;
    const causes = [this.#changes, round, match.phase, match.endedAt].join();
    if (this.#latest?.causes === causes) return this.#latest.crowd;
    const picks: Crowd['picks'] = {};
    if (round === this.#round) {
      for (const { playerId } of this.#votes.values()) picks[playerId] = (picks[playerId] ?? 0) + 1;
    }
    this.#latest = { causes, crowd: { round, picks, winners: winnersByRound(room, match) } };
    return this.#latest.crowd;
  }

  tick(isWatched: boolean): void {
    const { votes, cheers } = this.#untold;
    if (votes.length + Object.keys(cheers).length > 0) {
      this.source.announce({ round: this.#round, votes, cheers });
      this.#untold = { votes: [], cheers: {} };
    }
    if (Object.keys(this.#cheers).length > 0) this.source.everyone.emit('cheers', this.#cheers);
    this.#cheers = {};
    const crowd = isWatched ? this.crowd : undefined;
    if (crowd && crowd !== this.#shown) this.source.onlookers.emit('crowd', crowd);
    this.#shown = crowd;
  }

  /** Whether there was room for it. */
  #count(round: number, vote: Vote): boolean {
    if (round < this.#round) return false;
    if (round > this.#round) {
      this.#round = round;
      this.#votes.clear();
      this.#untold.votes = [];
    }
    const earlier = this.#votes.get(vote.voter);
    if (!earlier && this.#votes.size >= MOST_VOTES) return false;
    if (earlier && !isLater(vote, earlier)) return true;
    this.#votes.set(vote.voter, vote);
    if (earlier?.playerId !== vote.playerId) this.#changes++;
    return true;
  }
}
