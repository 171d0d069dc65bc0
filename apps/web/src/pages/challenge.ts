import { withDesk } from '../features/desk/withDesk';
import { ChallengeScreen } from '../screens/challenge/ChallengeScreen';

export default withDesk(ChallengeScreen);
