import { useEffect } from 'react';

/** Lets a component style the whole page while it is shown, as `html:has()` does in newer browsers. */
export function useRootClass(name: string | undefined): void {
  useEffect(() => {
    if (!name) return;
    const { classList } = document.documentElement;
    classList.add(name);
    return () => classList.remove(name);
  }, [name]);
}
