import { hasTeacher } from '../../kinds';
import type { CommandOf } from '../../schemas/commands';
import type { Context } from '../context';
import type { EventOf, HeldNames, RoomEvent } from '../events';
import { shownNames, typedNames, type Room, type Seat } from '../state';
import { accept, reject, type Decision } from './decision';

/** Names that look the same are the same. */
const looksOf = (name: string): string =>
  name
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replace(/ +/g, ' ')
    .trim()
    .toLowerCase();

/** The name, numbered if another seat has it: two players called Ana are told apart. */
export function uniqueName(room: Room, name: string, ownSeat?: string): string {
  const taken = new Set<string>();
  for (const { profile } of room.seats.values()) {
    if (profile.id !== ownSeat) taken.add(looksOf(profile.name));
  }
  let unique = name;
  for (let count = 2; taken.has(looksOf(unique)); count++) unique = `${name} ${count}`;
  return unique;
}

/** A seat's names as everyone sees them, its own first, and what is held back behind them. */
interface Naming {
  shown: string[];
  held?: HeldNames;
}

/** What becomes of the names that a player types. Null if they are refused. */
export function screenNames(
  { settings }: Room,
  names: string[],
  { lexicon }: Context,
): Naming | null {
  const nickname = () => lexicon.nickname(settings.language);
  if (settings.nicknames) return { shown: names.map(nickname) };
  if (!settings.vetNames) return lexicon.areRudeNames(names) ? null : { shown: names };

  const isRude = lexicon.readRude(names);
  const shows = (name: string) => !isRude && lexicon.isKnownName(name);
  if (names.every(shows)) return { shown: names };
  return {
    shown: names.map((name) => (shows(name) ? name : nickname())),
    held: { names, ...(isRude && { rude: true }) },
  };
}

function named(room: Room, { profile }: Seat, { shown, held }: Naming): EventOf<'seat-changed'> {
  const [name = profile.name, ...partners] = shown;
  const change = {
    name: uniqueName(room, name, profile.id),
    ...((partners.length > 0 || profile.partners) && { partners }),
  };
  return { type: 'seat-changed', seat: profile.id, change, held: held ?? null };
}

/** A player's own change of name, which is screened as the first one was. */
export function setName(room: Room, seat: Seat, name: string, context: Context): Decision {
  const naming = screenNames(room, [name, ...typedNames(seat).slice(1)], context);
  return naming ? accept([named(room, seat, naming)]) : reject('rude-name');
}

/** The host's names for a seat. A nickname that is left standing still hides what it hid. */
export function rename(room: Room, seat: Seat, command: CommandOf<'rename'>, context: Context) {
  const shown = [command.name, ...(command.partners ?? seat.profile.partners ?? [])];
  // A teacher knows the class's real names better than a filter does.
  if (!hasTeacher(room.settings.kind) && context.lexicon.areRudeNames(shown)) {
    return reject('rude-name');
  }
  const names = shown.map((name) => seat.held?.names[shownNames(seat).indexOf(name)] ?? name);
  const hidesAny = names.some((name, place) => looksOf(name) !== looksOf(shown[place] ?? ''));
  return accept([
    named(room, seat, { shown, held: hidesAny ? { ...seat.held, names } : undefined }),
  ]);
}

/** Approves or declines the names that the host saw. Any that have changed since go on waiting. */
export function judgeNames(room: Room, command: CommandOf<'approve-names' | 'decline-names'>) {
  // Each approval takes its name before the next asks for one, so two Zyx still differ.
  const seats = new Map(room.seats);
  const events = command.seats.flatMap(({ playerId, names }): RoomEvent[] => {
    const seat = seats.get(playerId);
    const held = seat?.status === 'removed' ? undefined : seat?.held;
    if (!seat || held?.names.join('\n') !== names.join('\n')) return [];
    const event = named(
      { ...room, seats },
      seat,
      command.type === 'approve-names'
        ? { shown: names }
        : { shown: shownNames(seat), held: { ...held, declined: true } },
    );
    seats.set(playerId, {
      ...seat,
      profile: { ...seat.profile, ...event.change },
      held: undefined,
    });
    return [event];
  });
  return accept(events);
}
