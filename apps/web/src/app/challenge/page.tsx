export { ChallengeScreen as default } from '../../challenge/ChallengeScreen';
