export { generateNickname } from './nicknames';
export { isRudeGuess, isRudeName } from './rudeness';
