const PART = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\ufe0f]?`;
const FLAG = String.raw`\p{Regional_Indicator}{2}`;
const KEYCAP = String.raw`[#*0-9]\ufe0f?\u20e3`;
/** `\p{RGI_Emoji}` would say this, but older phones cannot parse it. */
const ONE_EMOJI = new RegExp(
  String.raw`^(?:${FLAG}|${KEYCAP}|${PART}(?:\u200d${PART}){0,3})$`,
  'u',
);

/** Whether a text is one emoji, and so can be a word's picture. */
export const isPicture = (text: string): boolean => ONE_EMOJI.test(text);
