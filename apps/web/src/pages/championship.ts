import { withDesk } from '../features/desk/withDesk';
import { ChampionshipScreen } from '../screens/championship/ChampionshipScreen';

export default withDesk(ChampionshipScreen);
