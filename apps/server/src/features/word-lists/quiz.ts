/** The option that a quiz's key names by its number or letter. Any other key is the answer itself. */
export function rightAnswer(key: string, options: string[]): string {
  const name = /^\s*(?:letra )?\(?([1-9a-f])\s*(?:[).,;]|$)/i.exec(key)?.[1]?.toLowerCase();
  if (!name) return key;
  return options[(Number(name) || 'abcdef'.indexOf(name) + 1) - 1] ?? key;
}
