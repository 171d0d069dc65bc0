export { PupilScreen as default } from '../screens/pupil/PupilScreen';
