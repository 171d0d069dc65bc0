export { SharedListScreen as default } from '../../../screens/shared-list/SharedListScreen';
