import { LIMITS } from '@letreiro/core';
import type source from '../pt-BR/refusals';
import { counted, plural } from './grammar';

export default {
  codes: {
    'not-a-word': 'That word is not in the dictionary',
    'already-guessed': 'That word has already been tried',
    'round-closed': 'That round is over',
    paused: 'The game is paused',
    'wrong-phase': 'That cannot be done at this point in the match',
    'no-letter-left': 'There is no letter left to reveal: the last one is the pupil’s to find',
    'no-players': 'At least one player is needed',
    'unknown-player': 'That player is not in the room',
    'rude-name': 'That name cannot be used. Choose another',
    'room-full': 'The room is full',
    'room-locked': 'The room is locked',
    'room-exhausted': 'This room has had too many matches. Create another',
    'room-not-found': 'No room has that code',
    'room-damaged': 'This room’s data is damaged. Create another',
    'room-too-new': 'This room needs a newer version of the server',
    'club-not-found': 'That class or club is no longer here',
    'club-full': 'That class or club has reached its size limit',
    'club-damaged': 'The data of that class or club is damaged',
    'club-too-new': 'That class or club needs a newer version of the server',
    'unknown-member': 'That person is no longer on the list',
    'name-taken': 'That name is already in use',
    'wrong-member-code': 'Nobody in the class has that code. Check your slip',
    'not-invited': 'This homework is only for those who missed the lesson',
    'not-found': 'That could not be found',
    'desk-full': 'The desk is full',
    'no-space': 'The server cannot store more for now. Try later',
    'too-large': 'That is too large to send',
    'id-reused': 'The request got mixed up with another. Try again',
    forbidden: 'You are not allowed to do that',
    'rate-limited': 'Too many attempts in a row. Wait a moment',
    'server-fault': 'Something went wrong on the server, and nothing was changed',
    unavailable: 'The server did not answer. Check the connection and try again',
    'bad-request': 'The server did not accept that. Check what you typed',
  },
  conflicts: {
    'boards-need-race': 'Several boards work only in a race',
    'boards-need-free-play': 'The hard modes need a single board',
    'boards-with-own-words': 'Different words by group need a single board',
    'boards-need-like-words': 'Several boards need a word each, all of one length',
    'own-words-need-more-words': 'Different words by group need at least two words a round',
    'repeated-word': 'With several boards or groups, the list cannot repeat a word',
    'sprint-needs-clock': 'A sprint needs a clock',
    'cipher-needs-clues': 'The cipher needs words with clues',
    'cipher-needs-clock': 'The cipher needs a clock: its key shows at half time',
    'cipher-read-aloud': 'A clue under a cipher can’t be read aloud',
    'first-letter-needs-one-board': 'The first letter is given on a single board only',
    'dictation-needs-lesson':
      'Dictation needs a live lesson: the word never goes to a pupil’s device',
    'dictation-needs-one-word':
      'Dictation needs everyone on one word: one board, no sprint and no different words by group',
    'shared-board-needs-teams': 'A shared board needs a class with teams',
    'shared-board-needs-plain-race': 'A shared board is a race with one word at a time',
    'challenge-needs-one-word': 'A challenge needs one word for each board',
    'daily-is-fixed': 'The daily word has five letters and comes from the dictionary',
    'needs-shared-clock':
      'A daily word, a challenge or homework is a plain race, with no teams and no repeated word',
    'bad-closing-time': 'Choose a closing time between now and a year from now',
    'homework-has-no-clock': 'Homework has no time limit for each word',
    'pack-with-words': 'Choose a pack or your own list, not both',
    'unknown-pack': 'This server has no such pack',
    'kind-is-fixed': 'To change that, create another room',
  },
  badWord: (word) =>
    `“${word}” won’t work: use ${LIMITS.shortestWord} to ${LIMITS.longestWord} letters, with no digits or symbols`,
  wrongLength: (length) => `The word has ${length} letters`,
  stays: (letter, place) => `Letter ${place} must be ${letter}`,
  notHere: (letter, place) => `Letter ${place} cannot be ${letter}`,
  atLeast: (letter, count) =>
    plural(count, {
      one: `The word must have ${letter}`,
      other: `The word must have ${count} ${letter}s`,
    }),
  atMost: (letter, count) =>
    count === 0
      ? `The word has no ${letter}`
      : `The word has only ${counted(count, { one: letter, other: `${letter}s` })}`,
} satisfies typeof source;
