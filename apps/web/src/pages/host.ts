import { withDesk } from '../features/desk/withDesk';
import { ConsoleScreen } from '../screens/console/ConsoleScreen';

export default withDesk(ConsoleScreen);
