export { DeskScreen as default } from '../screens/desk/DeskScreen';
