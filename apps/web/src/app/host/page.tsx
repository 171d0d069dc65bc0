export { ConsoleScreen as default } from '../../console/ConsoleScreen';
