export { ClubScreen as default } from '../../../screens/club/ClubScreen';
