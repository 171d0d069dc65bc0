import { withDesk } from '../features/desk/withDesk';
import { SoloScreen } from '../screens/solo/SoloScreen';

export default withDesk(SoloScreen);
