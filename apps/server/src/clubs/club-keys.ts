import { timingSafeEqual } from 'node:crypto';
import { CODE_ALPHABET, tidyCode } from '@letreiro/core';
import { memberOf, type Club, type Member } from '@letreiro/core/club';
import { hashToken, type Secrets } from '../platform/secrets';

const CODE_LENGTH = 8;

const isSame = (a: string, b: string): boolean =>
  timingSafeEqual(Buffer.from(hashToken(a)), Buffer.from(hashToken(b)));

/** A club, under its id. */
export interface Opened {
  id: string;
  club: Club;
}

/** A club's keys are derived and never stored, so that its owner can have them again on any computer. */
export class ClubKeys {
  constructor(private readonly secrets: Secrets) {}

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

  holderOfKey(opened: Opened, key: string): Member | undefined {
    const [member = ''] = key.split('.');
    const works = opened.club.issues.has(member) && isSame(key, this.memberKey(opened, member));
    return works ? memberOf(opened.club, member) : undefined;
  }

  holderOfCode(opened: Opened, typed: string): Member | undefined {
    const code = tidyCode(typed);
    const ids = [...opened.club.issues.keys()];
    const member = ids.find((id) => isSame(code, tidyCode(this.code(opened, id))));
    return member === undefined ? undefined : memberOf(opened.club, member);
  }

  #derive(purpose: string, { id, club }: Opened, member: string): Buffer {
    return this.secrets.derivedKey(purpose, id, member, String(club.issues.get(member)));
  }
}
