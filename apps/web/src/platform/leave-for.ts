/** By then the person has stopped the page from loading. */
const LONGEST_MS = 15_000;

/**
 * Goes to the page of something just made, and resolves only if the person is still here, or comes
 * back. Its button stays busy meanwhile: on slow wifi a second press would make a second one.
 */
export function leaveFor(path: string): Promise<void> {
  location.assign(path);
  return new Promise((resolve) => {
    addEventListener('pageshow', () => resolve(), { once: true });
    setTimeout(resolve, LONGEST_MS);
  });
}
