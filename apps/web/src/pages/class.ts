import { withDesk } from '../features/desk/withDesk';
import { ClassScreen } from '../screens/class/ClassScreen';

export default withDesk(ClassScreen);
