import { withDesk } from '../features/desk/withDesk';
import { ReportScreen } from '../screens/report/ReportScreen';

export default withDesk(ReportScreen);
