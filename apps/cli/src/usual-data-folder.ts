import envPaths from 'env-paths';

/** Where a server keeps its data on this computer, unless it is told otherwise. */
export const usualDataFolder = (): string => envPaths('letreiro', { suffix: '' }).data;
