export { Home as default } from '../../screens/home/Home';
