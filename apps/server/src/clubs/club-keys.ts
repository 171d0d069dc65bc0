import { CODE_ALPHABET, refuse, tidyCode, type Membership, type Outcome } from '@letreiro/core';
import { memberOf, shortNames, type Member, type Opened } from '@letreiro/core/club';
import { isSameToken, type Secrets } from '../platform/secrets';

const CODE_LENGTH = 8;

/** A club's keys are derived and never stored, so that its owner can have them again on any computer. */
export class ClubKeys {
  constructor(private readonly secrets: Secrets) {}

  /** Of a club that a room is turned into. */
  idFromRoom(code: string, hostTokenHash: string): string {
    return this.secrets.derivedToken('club-of', code, hostTokenHash).slice(0, 16);
  }

  /** Of such a club too. Any other's is drawn, and given once. */
  ownerToken(id: string): string {
    return this.secrets.derivedToken('club-owner', id);
  }

  hostToken(id: string, code: string): string {
    return this.secrets.derivedToken('club-host', id, code);
  }

  /** It starts with the member's id, which says whose key to compare it with. */
  memberKey(opened: Opened, member: string): string {
    return `${member}.${this.#derive('member-key', opened, member).toString('base64url')}`;
  }

  /** As it is printed: XXXX-XXXX. */
  code(opened: Opened, member: string): string {
    const bytes = this.#derive('member-code', opened, member);
    const letters = Array.from(
      { length: CODE_LENGTH },
      (_, index) => CODE_ALPHABET[bytes.readUInt16BE(2 * index) % CODE_ALPHABET.length],
    ).join('');
    return `${letters.slice(0, 4)}-${letters.slice(4)}`;
  }

  /** The token of a member's seat in one room. It changes with their key. */
  seatToken(opened: Opened, member: string, code: string): string {
    return this.#derive(`member-seat ${code}`, opened, member).toString('base64url');
  }

  /** What a member's device is given to keep. */
  membership(opened: Opened, id: string): Outcome<Membership> {
    const member = memberOf(opened.club, id);
    if (!member) return refuse('unknown-member');
    const name = shortNames(opened.club).get(member.id) ?? member.name;
    return { ok: true, memberId: member.id, name, memberKey: this.memberKey(opened, member.id) };
  }

  holderOfKey(opened: Opened, key: string): Member | undefined {
    const [member = ''] = key.split('.');
    const works =
      opened.club.issues.has(member) && isSameToken(key, this.memberKey(opened, member));
    return works ? memberOf(opened.club, member) : undefined;
  }

  holderOfCode(opened: Opened, typed: string): Member | undefined {
    const code = tidyCode(typed);
    const ids = [...opened.club.issues.keys()];
    const member = ids.find((id) => isSameToken(code, tidyCode(this.code(opened, id))));
    return member === undefined ? undefined : memberOf(opened.club, member);
  }

  #derive(purpose: string, { id, club }: Opened, member: string): Buffer {
    return this.secrets.derivedKey(purpose, id, member, String(club.issues.get(member)));
  }
}
