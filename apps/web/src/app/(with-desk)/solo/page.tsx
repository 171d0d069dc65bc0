export { SoloScreen as default } from '../../../screens/solo/SoloScreen';
