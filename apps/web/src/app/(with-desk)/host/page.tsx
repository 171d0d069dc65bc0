export { ConsoleScreen as default } from '../../../screens/console/ConsoleScreen';
