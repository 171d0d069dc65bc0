export { SoloScreen as default } from '../../solo/SoloScreen';
