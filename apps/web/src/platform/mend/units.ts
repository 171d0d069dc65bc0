/** The selectors of the containers, which the build has marked (lower-css.js). */
const containersIn = (rules: CSSRuleList): string[] =>
  Array.from(rules).flatMap((rule) => {
    if (rule instanceof CSSGroupingRule && !(rule instanceof CSSStyleRule))
      return containersIn(rule.cssRules);
    const isMarked = rule instanceof CSSStyleRule && rule.style.getPropertyValue('--container');
    return isMarked ? rule.selectorText : [];
  });

const setUnit = (element: HTMLElement, unit: string, whole: number) =>
  element.style.setProperty(`--${unit}`, `${whole / 100}px`);

/** Stands in for `dvh`. On a phone `vh` will not do: it counts what the toolbars cover. */
export function measureWindow(): void {
  const measure = () => setUnit(document.documentElement, 'dvh', innerHeight);
  addEventListener('resize', measure);
  measure();
}

/** Stands in for `cqw`, `cqh` and `cqmin`. */
export function measureContainers(): void {
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      if (!(target instanceof HTMLElement)) continue;
      // Later, since a change of size in here would be reported as a loop.
      requestAnimationFrame(() => {
        const { width, height } = contentRect;
        setUnit(target, 'cqw', width);
        if (getComputedStyle(target).getPropertyValue('--container').trim() !== 'size') return;
        setUnit(target, 'cqh', height);
        setUnit(target, 'cqmin', Math.min(width, height));
      });
    }
  });

  let watched = new Set<Element>();
  let known = { sheets: 0, selector: '' };
  function findContainers(): void {
    // An extension's sheet, from another origin, may not be read.
    const sheets = Array.from(document.styleSheets).filter(({ href }) =>
      href?.startsWith(location.origin),
    );
    if (sheets.length !== known.sheets) {
      const selector = sheets.flatMap(({ cssRules }) => containersIn(cssRules)).join();
      known = { sheets: sheets.length, selector };
    }
    const found = new Set(known.selector ? document.querySelectorAll(known.selector) : []);
    for (const element of watched) if (!found.has(element)) sizes.unobserve(element);
    for (const element of found) if (!watched.has(element)) sizes.observe(element);
    watched = found;
  }
  new MutationObserver(findContainers).observe(document.documentElement, {
    childList: true,
    subtree: true,
  });
  // A style sheet that comes with a later screen.
  document.addEventListener('load', findContainers, true);
  findContainers();
}
