import type source from '../pt-BR/vetting';
import { counted } from './grammar';

export default {
  setting: {
    label: 'Approve unusual names',
    hint: 'Common names show at once. Others play under a nickname until you approve them.',
  },
  held: (count) => `${counted(count, { one: 'name', other: 'names' })} to approve`,
  heldHint: 'They can play already. Until you approve, the class sees a nickname.',
  show: (count) => `See ${counted(count, { one: 'new name', other: 'new names' })}`,
  shownAs: (nickname) => `Shown as ${nickname}`,
  rude: 'Looks offensive',
  approve: 'Approve',
  approveAll: 'Approve all',
  approveOthers: 'Approve all unflagged',
  decline: 'Keep the nickname',
  waiting: (nickname, name) => `You show as ${nickname} until the name ${name} is approved.`,
  hiddenGuesses: 'Guesses kept off the projector',
  packsArePublic:
    'Packs are public: a pupil can play one at home and learn its words. So a match draws only some of them. For grades, use a list of your own.',
} satisfies typeof source;
