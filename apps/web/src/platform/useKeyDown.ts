import { useEffectEvent, useLayoutEffect } from 'react';

/** Hears the keys pressed anywhere on the page, except for the browser's shortcuts. */
export function useKeyDown(listener: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(listener);
  // A plain effect runs after the paint, so a quick key would be judged by the screen before.
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!event.ctrlKey && !event.metaKey && !event.altKey) hear(event);
    }
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
