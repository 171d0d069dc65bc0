import type source from '../pt-BR/spelling';
import { counted } from './grammar';

export default {
  moreAccents: 'Other accents',
  typeHere: 'Type your guess, with its accents',
  pick: {
    title: 'Spelling mistakes',
    hint: 'Pick one to show on the projector, beside the right word and with no names.',
    times: (count) => counted(count, { one: 'time', other: 'times' }),
    see: (count) => `See the commonest (${count})`,
    hide: 'Take off the projector',
  },
  shown: { title: 'What is the difference?', wrong: 'Not like this', right: 'Like this' },
} satisfies typeof source;
