import { withDesk } from '../features/desk/withDesk';
import { HistoryScreen } from '../screens/history/HistoryScreen';

export default withDesk(HistoryScreen);
