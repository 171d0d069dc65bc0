export { RoomScreen as default } from '../../room/RoomScreen';
