export { ChampionshipScreen as default } from '../../../screens/championship/ChampionshipScreen';
