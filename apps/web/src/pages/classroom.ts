import { withDesk } from '../features/desk/withDesk';
import { ClassroomScreen } from '../screens/classroom/ClassroomScreen';

export default withDesk(ClassroomScreen);
