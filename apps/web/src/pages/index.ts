import { withDesk } from '../features/desk/withDesk';
import { Home } from '../screens/home/Home';

export default withDesk(Home);
