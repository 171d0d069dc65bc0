export { ChallengeResult } from '../challenge/ChallengeResult';
export { Lobby } from '../lobby/Lobby';
export { Sidelines } from '../play/Sidelines';
export { ReactionLayer } from '../reactions/ReactionLayer';
export { Results } from '../results/Results';
export { SettingsSummary } from '../settings/SettingsSummary';
