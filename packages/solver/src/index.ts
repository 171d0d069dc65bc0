export type { BotLevel, FinishedPlay, Play, PlayedRow } from './play';
