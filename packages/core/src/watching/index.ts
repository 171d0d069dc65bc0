export * from '../spectators-see';
export * from '../views/glimpse';
export { chancesOf, isContender } from './chances';
export * from './glimpses';
export { roundWinners } from './winners';
export * from './picks';
