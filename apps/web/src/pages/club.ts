import { withDesk } from '../features/desk/withDesk';
import { ClubScreen } from '../screens/club/ClubScreen';

export default withDesk(ClubScreen);
