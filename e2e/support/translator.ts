import type { Page } from '@playwright/test';

/** Does as Chrome does: swaps each run of text for <font> elements, now and whenever more appears. */
function translateForEver() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!parent?.translate || parent.closest('font, script, noscript') || !text.data.trim())
        continue;
      const run = [text];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.textContent = `«${run.map(({ data }) => data).join('')}»`;
      outer.append(inner);
      text.before(outer);
      for (const each of run) each.remove();
    }
  }
  translate();
  setInterval(translate, 30);
}

/** Turns on "Translate this page". Translated text stands «in these marks». */
export const translatePage = (page: Page) => page.evaluate(translateForEver);
