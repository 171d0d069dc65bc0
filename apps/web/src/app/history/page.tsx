export { HistoryScreen as default } from '../../history/HistoryScreen';
