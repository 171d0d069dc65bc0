export { ClassScreen as default } from '../../../screens/class/ClassScreen';
