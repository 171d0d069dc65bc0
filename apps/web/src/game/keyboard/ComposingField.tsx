import { useEffect, useRef } from 'react';
import styles from './ComposingField.module.css';

/** A button that was clicked has no use for the focus, unless it has opened something. */
const NEEDS_NO_FOCUS = '[data-typing], button:not(:focus-visible, [aria-expanded=true], dialog *)';

interface Props {
  label: string;
  onText: (text: string) => void;
}

/**
 * Takes the letters of a real keyboard. On a Mac, Linux or a Chromebook, a dead key joins the next
 * letter only inside a text field, so an unseen one holds the focus whenever nothing else needs it.
 */
export function ComposingField({ label, onText }: Props) {
  const field = useRef<HTMLInputElement>(null);

  useEffect(() => {
    function focusIfFree() {
      const focused = document.activeElement;
      if (focused === document.body || focused?.matches(NEEDS_NO_FOCUS))
        field.current?.focus({ preventScroll: true });
    }
    // A phone has no dead keys until a keyboard is plugged in, which its first key press tells.
    const hasMouse = matchMedia('(any-pointer: fine)').matches;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('keyup', ({ key }) => key !== 'Tab' && focusIfFree(), options);
    if (hasMouse) {
      focusIfFree();
      addEventListener('click', focusIfFree, options);
    }
    return () => listening.abort();
  }, []);

  function take(input: HTMLInputElement) {
    const { value } = input;
    input.value = '';
    onText(value);
  }

  return (
    <input
      ref={field}
      className={styles.field}
      aria-label={label}
      data-composing
      tabIndex={-1}
      inputMode="none"
      autoComplete="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      onInput={({ currentTarget, nativeEvent }) => !nativeEvent.isComposing && take(currentTarget)}
      onCompositionEnd={({ currentTarget }) => take(currentTarget)}
    />
  );
}
