import './see-through.css';

export { StreamScreen as default } from '../../screens/stream/StreamScreen';
