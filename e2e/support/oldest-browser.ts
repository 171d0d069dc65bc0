import type { Page } from '@playwright/test';

/** CSS that one of the oldest supported browsers cannot read. */
const NEWER_CSS =
  /(?<=\d)(?:[dsl]v[hw]|cq\w+|r?lh)\b|(?<=[{;(])(?:container-type|contain|scale|translate|rotate|text-wrap|accent-color)(?=:)|(?<=@)(?:container|layer)|(?<=:)(?:has(?=\()|focus-visible|anywhere|subgrid)|(?<![\w-])(?:color-mix|light-dark)(?=\()/g;

/** Runs in the page, before its scripts. */
function removeNewerFeatures(newerCss: string) {
  const iterator = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  const newer = [
    [window, 'structuredClone BroadcastChannel reportError requestIdleCallback Iterator'],
    [Array.prototype, 'at findLast findLastIndex toSorted toReversed toSpliced with'],
    [Array, 'fromAsync'],
    [String.prototype, 'at isWellFormed toWellFormed'],
    [Object, 'hasOwn groupBy'],
    [Map, 'groupBy'],
    [Set.prototype, 'union intersection difference isSubsetOf isSupersetOf isDisjointFrom'],
    [iterator, 'map filter flatMap find some every reduce forEach take drop toArray'],
    [Promise, 'withResolvers try'],
    [AbortSignal, 'timeout any'],
    [AbortSignal.prototype, 'reason throwIfAborted'],
    [URL, 'canParse parse'],
    [URLSearchParams.prototype, 'size'],
    [Intl, 'Segmenter DurationFormat supportedValuesOf'],
    [Crypto.prototype, 'randomUUID'],
    [Navigator.prototype, 'wakeLock locks'],
    [HTMLElement.prototype, 'inert showPopover'],
    [HTMLFormElement.prototype, 'requestSubmit'],
    [HTMLDialogElement.prototype, 'show showModal close open'],
    [window, 'HTMLDialogElement'],
  ];
  for (const [owner, names] of newer) for (const name of names.split(' ')) delete owner[name];
  const { supports } = CSS;
  CSS.supports = (...test) =>
    supports(`(${test.join(':')})`.replace(new RegExp(newerCss, 'g'), 'x$&'));
}

/** Takes from Chromium what Safari 15.0, Chrome 95 or Firefox 115 lacks. Newer CSS is misspelt on its way. */
export async function makeOldest(page: Page): Promise<Page> {
  await page.addInitScript(removeNewerFeatures, NEWER_CSS.source);
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(NEWER_CSS, 'x$&');
    await route.fulfill({ body, contentType: 'text/css' });
  });
  return page;
}
