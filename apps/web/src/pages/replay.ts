export { ReplayScreen as default } from '../screens/replay/ReplayScreen';
