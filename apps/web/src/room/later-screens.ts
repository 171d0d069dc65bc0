export { ChallengeResult } from '../challenge/ChallengeResult';
export { HostSettings } from '../lobby/HostSettings';
export { Sidelines } from '../play/Sidelines';
export { ReactionLayer } from '../reactions/ReactionLayer';
export { Results } from '../results/Results';
