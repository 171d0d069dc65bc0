export { ChallengeScreen as default } from '../../../screens/challenge/ChallengeScreen';
