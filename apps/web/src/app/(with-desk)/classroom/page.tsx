export { ClassroomScreen as default } from '../../../screens/classroom/ClassroomScreen';
