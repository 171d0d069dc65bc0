export { ProjectorScreen as default } from '../../projector/ProjectorScreen';
