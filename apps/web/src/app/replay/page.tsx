export { ReplayScreen as default } from '../../replay/ReplayScreen';
