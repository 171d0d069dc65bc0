import { hasTeacher, isDiscreet, isGroupRoom, isPacedByGroup, KIND_RULES } from './kinds';
import type { Command } from './schemas/commands';
import { isOwnPaceMatch, type PublicSettings } from './settings';
import type { Phase } from './views/view';

export type CommandType = Command['type'];

/** What the permissions need to know of whoever asks. A room can tell it, and so can a view. */
export interface Asker {
  settings: PublicSettings;
  isHost: boolean;
  /** Stands in for a host who is away. */
  isDeputy: boolean;
  /** Holds a seat that is neither waiting nor removed. */
  isSeated: boolean;
  hasLeft: boolean;
  isHostAway: boolean;
  /** Has neither a seat nor the host's token. */
  isSpectator: boolean;
  reactions: boolean;
  crowd: boolean;
}

/** What can be asked for: a command, or a use of one that takes more than the command does. */
export type Action =
  CommandType | 'add-seat-time' | 'reveal-seat-letter' | 'supply-words' | 'remove-host';

/** Whether someone may do a thing at all, whatever the phase. */
export function isAllowed(asker: Asker, action: Action): boolean {
  const isHost = asker.isHost || asker.isDeputy;
  const isPlayer = asker.isSeated && !asker.hasLeft;
  const { kind, boards, sharedBoard, nicknames } = asker.settings;
  const { pace } = KIND_RULES[kind];
  const setsPace = isHost && pace !== 'nobody';
  switch (action) {
    case 'guess':
      return sharedBoard ? isHost : isPlayer;
    case 'give-up':
    case 'watch':
      return isPlayer;
    case 'next-word':
      return isPlayer && isOwnPaceMatch(asker.settings);
    case 'set-closing':
      return isHost && isOwnPaceMatch(asker.settings);
    case 'finish':
      return setsPace || (isHost && isOwnPaceMatch(asker.settings));
    case 'go-on':
      return isPlayer && isPacedByGroup(kind) && asker.settings.adaptivePace;
    case 'leave':
    case 'rejoin':
      return asker.isSeated && isPacedByGroup(kind);
    case 'set-name':
      return isPlayer && !hasTeacher(kind) && !nicknames;
    case 'react':
      return isPlayer && asker.reactions && !isDiscreet(kind);
    case 'cheer':
      return asker.isSpectator && asker.crowd && !sharedBoard && asker.reactions;
    case 'pick':
      return asker.isSpectator && asker.crowd && !sharedBoard;
    case 'allow-crowd':
      return isHost && isGroupRoom(kind);
    case 'ready':
      return isPlayer && (pace === 'group' || pace === 'player');
    case 'start':
      return isHost || (isPlayer && isPacedByGroup(kind) && asker.isHostAway);
    case 'lock':
    case 'rename':
    case 'remove':
    case 'restore':
    case 'allow-reactions':
      return isHost;
    case 'remove-host':
      // The host would return to no seat, and take the controls from the one who could undo it.
      return asker.isHost;
    case 'approve-names':
    case 'decline-names':
      return asker.isHost;
    case 'configure':
    case 'pause':
    case 'resume':
    case 'add-time':
    case 'end':
    case 'next':
      return setsPace;
    case 'supply-words':
      // A deputy would know the answers, and be ranked all the same.
      return setsPace && asker.isHost;
    case 'add-bot':
    case 'set-team':
    case 'balance-teams':
      return setsPace && !sharedBoard;
    case 'add-seat-time':
    case 'show-spelling':
      return setsPace && hasTeacher(kind);
    case 'reveal-letter':
      return setsPace && hasTeacher(kind) && boards === 1;
    case 'reveal-seat-letter':
      return isAllowed(asker, 'reveal-letter') && !sharedBoard;
    case 'admit':
    case 'accept-word':
    case 'move-seat':
      return isHost && hasTeacher(kind);
  }
}

const IDLE: Phase[] = ['lobby', 'finished'];
const IN_MATCH: Phase[] = ['countdown', 'playing', 'results'];

/** Whether no match is on, so that one can start or settings can change. */
export const isIdlePhase = (phase: Phase): boolean => IDLE.includes(phase);

/** An action that is not here can be taken in any phase. */
const PHASES: Partial<Record<Action, Phase[]>> = {
  ready: ['results', 'finished'],
  watch: ['lobby', 'countdown', 'results', 'finished'],
  'go-on': ['playing'],
  'next-word': ['playing'],
  'set-closing': ['playing'],
  configure: IDLE,
  'supply-words': IDLE,
  start: IDLE,
  'balance-teams': IDLE,
  pause: ['countdown', 'playing'],
  resume: IN_MATCH,
  'add-time': ['playing'],
  'add-seat-time': ['playing'],
  'reveal-letter': ['playing'],
  'reveal-seat-letter': ['playing'],
  end: ['playing'],
  next: ['results'],
  'show-spelling': ['results', 'finished'],
  finish: IN_MATCH,
};

/** Whether a phase is the time for an action. */
export const isTimeFor = (action: Action, phase: Phase): boolean =>
  PHASES[action]?.includes(phase) ?? true;
