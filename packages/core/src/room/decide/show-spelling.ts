import { toKey } from '../../letters';
import { isTimeFor } from '../../permissions';
import type { CommandOf } from '../../schemas/commands';
import type { Lexicon } from '../context';
import { offeredMisspellings } from '../misspellings';
import { phaseOf, type Room } from '../state';
import { accept, reject, type Decision } from './decision';

/** Puts one of the wrong spellings on offer, and no other text, before the class; or takes it away. */
export function showSpelling(
  room: Room,
  { type, round, spelling }: CommandOf<'show-spelling'>,
  lexicon: Lexicon,
): Decision {
  if (!isTimeFor(type, phaseOf(room))) return reject('wrong-phase');
  if (round !== room.match?.round.number) return reject('round-closed');
  if (!spelling) return accept([{ type: 'spelling-shown', spelling }]);

  const { word, answer } = spelling;
  const { language } = room.settings;
  const offered = offeredMisspellings(room) ?? [];
  const isOffered = offered.some((other) => other.word === word && other.answer === answer);
  // A refused guess has been through no filter.
  const key = toKey(word, language) ?? '';
  const isRude = !room.listKeys.has(key) && lexicon.isRudeGuess(key, language);
  if (!isOffered || isRude) return reject({ code: 'bad-word', word });
  return accept([{ type: 'spelling-shown', spelling: { word, answer } }]);
}
