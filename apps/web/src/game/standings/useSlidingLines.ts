import { useLayoutEffect, useRef } from 'react';

/** Slides each line from where it stood to where it stands, whenever `order` changes. */
export function useSlidingLines(order: string) {
  const list = useRef<HTMLOListElement>(null);
  const tops = useRef(new WeakMap<Element, number>());
  useLayoutEffect(() => {
    const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
    const lines = [...(list.current?.querySelectorAll('li') ?? [])];
    for (const [line, top] of lines.map((line) => [line, line.offsetTop] as const)) {
      const moved = (tops.current.get(line) ?? top) - top;
      tops.current.set(line, top);
      if (moved !== 0 && !still)
        line.animate({ translate: [`0 ${moved}px`, '0 0'] }, { duration: 500, easing: 'ease' });
    }
  }, [order]);
  return list;
}
