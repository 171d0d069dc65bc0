export { StreamScreen as default } from '../screens/stream/StreamScreen';
