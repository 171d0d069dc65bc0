import type source from '../pt-BR/desk';
import { counted } from './grammar';

export default {
  title: 'My desk',
  about: (days) =>
    `A desk keeps your classes, rooms, lists and streaks on this server, with no account, and one private link opens them all on another device. It is kept for ${days} days after its last use.`,
  notice: 'All saved. Keep your link: it opens your things on any device.',
  start: 'Make my desk',
  startAnew: 'Make a new desk from what is here',
  status: {
    saving: 'Saving…',
    saved: 'Everything is saved on the desk.',
    offline: 'The server did not answer. What you change stays here, and goes to the desk later.',
    replacing: 'The server did not answer. The old link works until it has been replaced.',
    'shut-out':
      'This device’s link was replaced or has expired, and nothing is reaching the desk. Open the new link.',
    full: 'The desk is full. Delete old lists or rooms, or make a new desk.',
    'too-large': 'One list or text is too large for the desk, and is only here. The rest is saved.',
    'no-storage': 'This browser’s storage is full or blocked, and has no room for the desk.',
  },
  contents: {
    clubs: (count) => counted(count, { one: 'class or club', other: 'classes and clubs' }),
    lists: (count) => counted(count, { one: 'list', other: 'lists' }),
    rooms: (count) => counted(count, { one: 'room', other: 'rooms' }),
    days: (count) => counted(count, { one: 'daily word', other: 'daily words' }),
    draft: 'A list being edited',
    nothing: 'Nothing yet',
  },
  link: {
    title: 'Your private link',
    show: 'Show my link',
    howTo: (address) => `Point a camera at the code, or open ${address} and type:`,
    private:
      'Whoever has this link can see and change all that is yours. Keep it off the projector.',
    kept: (days) => `It works for ${days} days after its last use.`,
    copy: 'Copy link',
    print: 'Print',
    done: 'I have kept it',
  },
  replace: {
    label: 'Replace the link',
    question: 'Replace the desk’s link?',
    means:
      'The old link and printed sheets stop working, and your other devices will need the new one. Whoever has opened the old one keeps what they copied, including access to today’s classes and rooms.',
    done: 'The link is replaced. Keep the new one.',
    waiting: 'The link has not been replaced yet.',
  },
  typed: {
    title: 'Open a desk from another device',
    label: 'The desk’s link or key',
    open: 'Open',
    malformed: 'A key has seven groups of four letters and digits. Check it and try again.',
  },
  arrival: {
    question: 'This browser already holds other things. Are they the same person’s?',
    here: 'In this browser',
    there: 'On the link’s desk',
    apart: 'No, keep them apart',
    apartMeans: 'What is here is set aside, and comes back when you use “Forget this computer”.',
    join: 'Yes, put them together',
    joinMeans: 'What is here goes to the link’s desk, and whoever has that link gets access to it.',
    leavesOther: 'The desk used here until now stays as it is, at its own link.',
    cancel: 'Do not open it',
    goOn: 'Go on',
    obstacles: {
      'old-key': 'This link no longer opens the desk, but this browser already has the new one.',
      'wrong-key': 'This link opens no desk. It may be incomplete, replaced or expired.',
      offline: 'The server did not answer. Nothing was changed.',
      'no-storage': 'This browser’s storage is full or blocked, and has no room for the desk.',
    },
  },
  forget: {
    title: 'A shared computer?',
    label: 'Forget this computer',
    question: 'Take your things out of this browser?',
    means:
      'Nothing of yours stays in this browser. The desk stays whole, and your link opens it again.',
    keepLinkFirst: 'Keep the link first: without it there is no way back.',
    meansLoss:
      'You have no desk: the classes, rooms, lists and streaks that are here are lost for good.',
    aside:
      'What was here before this desk is set aside, and comes back when the desk is forgotten.',
    unsaved: 'The latest changes could not be saved on the desk, so nothing was erased.',
    anyway: 'Forget it anyway',
  },
  shared: {
    link: 'The list’s link',
    means: (days) =>
      `Whoever opens it sees the words and can copy the list as it is now, without changing yours. It works for ${days} days after its last use.`,
    about: (count) =>
      `A shared list of ${counted(count, { one: 'word', other: 'words' })}. Your own copy is yours to change.`,
    copy: 'Copy to my lists',
    copied: 'It is in your lists',
    teach: 'Host a class',
    links: (count) => `Your links to lists (${count})`,
    withdraw: 'Withdraw',
    withdrawQuestion: 'Withdraw this link?',
    withdrawMeans: 'The link stops opening the list. Whoever has copied it keeps their copy.',
    withdrawn: 'The link is withdrawn. Sharing again makes another.',
    notOpened: 'This list did not open',
    askAgain:
      'The link is incomplete, was withdrawn or has expired. Ask whoever sent it for another.',
  },
} satisfies typeof source;
