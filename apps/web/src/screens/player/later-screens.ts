export { ChallengeResult } from './ChallengeResult';
export { Departed } from './Departed';
export { Lobby } from '../../features/lobby/Lobby';
export { OwnPace } from '../../features/own-pace/OwnPace';
export { Sidelines } from './Sidelines';
export { ReactionLayer } from '../../game/reactions/ReactionLayer';
export { Results } from '../../features/results/Results';
export { SettingsSummary } from '../../features/settings/SettingsSummary';
