export { RoomScreen as default } from '../screens/player/RoomScreen';
