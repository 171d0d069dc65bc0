import { withDesk } from '../features/desk/withDesk';
import { SharedListScreen } from '../screens/shared-list/SharedListScreen';

export default withDesk(SharedListScreen);
