export { WatchScreen as default } from '../screens/watch/WatchScreen';
