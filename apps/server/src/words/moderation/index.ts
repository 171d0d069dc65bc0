export { generateNickname } from './nicknames';
export { areRudeNames, isRudeGuess, isRudeName, readRude } from './rudeness';
