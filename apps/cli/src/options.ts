import { DEFAULT_SETTINGS, LANGUAGES, type Language } from '@letreiro/core';
import { InvalidArgumentError, Option } from 'commander';

export const DEFAULT_LENGTH = DEFAULT_SETTINGS.length;
export const MAX_LENGTH = 12;

function parseLanguage(text: string): Language {
  const wanted = text.toLowerCase().replace('_', '-');
  const language = LANGUAGES.find((known) => `${known.toLowerCase()}-`.startsWith(`${wanted}-`));
  if (!language) throw new InvalidArgumentError(`Choose one of ${LANGUAGES.join(', ')}.`);
  return language;
}

export function parseInteger(text: string): number {
  if (!/^[+-]?\d{1,300}$/.test(text)) throw new InvalidArgumentError('It must be an integer.');
  return Number(text);
}

function parseLength(text: string): number {
  const length = parseInteger(text);
  if (length < 1 || length > MAX_LENGTH) {
    throw new InvalidArgumentError(`It must be from 1 to ${MAX_LENGTH}.`);
  }
  return length;
}

export const languageOption = (): Option =>
  new Option('--language <language>', LANGUAGES.join(', '))
    .argParser(parseLanguage)
    .default(DEFAULT_SETTINGS.language);

export const lengthOption = (): Option =>
  new Option('--length <letters>', `letters in a word (default: ${DEFAULT_LENGTH})`).argParser(
    parseLength,
  );
