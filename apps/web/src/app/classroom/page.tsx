export { ClassroomScreen as default } from '../../classroom/ClassroomScreen';
