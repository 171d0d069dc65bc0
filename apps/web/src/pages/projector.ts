export { ProjectorScreen as default } from '../screens/projector/ProjectorScreen';
