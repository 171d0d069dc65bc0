/** `toSpliced`, which Safari lacks before 16 and Chrome before 110. */
export function spliced<T>(list: readonly T[], start: number, count: number, ...added: T[]): T[] {
  return [...list.slice(0, start), ...added, ...list.slice(start + count)];
}
