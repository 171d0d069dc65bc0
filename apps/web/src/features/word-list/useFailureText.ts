import { useWordListTexts } from '../../texts/word-list';
import type { ReadingFailure } from './reading';

const MEGABYTE = 1024 * 1024;

/** Says why a file or a text was not read, and what to do. */
export function useFailureText(): (failure: ReadingFailure) => string {
  const text = useWordListTexts();
  return (failure) => {
    switch (failure.code) {
      case 'file-too-large':
        return (failure.unpacked ? text.tooLargeUnpacked : text.tooLarge)(failure.limit / MEGABYTE);
      case 'unreadable-file':
        return text.unreadable[failure.cause];
      case 'no-words':
        return text.noWords;
      default:
        return text.notSent;
    }
  };
}
