export { deputyOf } from './absence';
export { botMoves, type BotMove } from './bot-moves';
export type { Actor, Attendance, Context, Lexicon } from './context';
export { create } from './decide/create';
export {
  decide,
  isIndependent,
  type PreparedCommand,
  type PreparedCommand as Order,
} from './decide/decide';
export { accept, reject, type Decision } from './decide/decision';
export { isTooLate, join } from './decide/join';
export { mayCommand } from './decide/permissions';
export { claimAsHost } from './decide/seats';
export * from './events';
export { evolve, newRoom } from './evolve';
export { closingProblem } from './own-pace';
export { nextDeadline, settle } from './settle';
export { resolveSetup } from './setup';
export { boardRows, hasOwnBoards } from './shared-board';
export * from './show/entrants';
export { hostView, seatView } from './show/private';
export { publish } from './show/publish';
export { publicView, toSnapshot, viewFor } from './show/snapshot';
export { teamPointsOf } from './standings';
export * from './state';
export { upgrade } from './upgrade';
export { drawAnswers } from './puzzles';
