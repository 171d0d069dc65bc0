// "Translate this page" swaps text nodes for <font> elements. React still holds the old nodes: it
// throws when it moves one, and writes new text where nobody sees it. So an element gets its own
// children back whenever React is about to need them, and the browser then translates it afresh.

/** The children that React believes a translated element to have. */
const ownChildren = new WeakMap<Node, Node[]>();
const parentOfText = new WeakMap<Node, Node>();

const isTranslation = (node: Node) => node.nodeName === 'FONT';

/** What `isolated` puts before a name in a sentence. */
const NAME_MARK = '\u2068';

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  const undo = (after: Node[], { addedNodes, removedNodes, previousSibling }: MutationRecord) => {
    const added = new Set(addedNodes);
    const before = after.filter((node) => !added.has(node));
    before.splice(previousSibling ? before.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    return before;
  };
  return records
    .filter(({ target, type }) => target === parent && type === 'childList')
    .reduceRight(undo, [...parent.childNodes]);
}

/** A translator would turn Clara into Light, so a sentence with a name in it stays as it is. */
function shieldNames(node: Node): void {
  if (!node.textContent?.includes(NAME_MARK)) return;
  if (node instanceof Text) node.parentElement?.setAttribute('translate', 'no');
  else node.childNodes.forEach(shieldNames);
}

/** Lets React go on drawing a page that the browser translates. */
export function surviveTranslation(): void {
  const page = new MutationObserver(onChanges);
  const hiddenTexts = new MutationObserver((records) => {
    for (const { target } of records) restore(parentOfText.get(target));
  });

  function onChanges(records: MutationRecord[]): void {
    const translated = new Set<Node>();
    for (const { type, target, addedNodes } of records) {
      if (type === 'characterData') shieldNames(target);
      for (const node of addedNodes) {
        if (isTranslation(node)) translated.add(target);
        else shieldNames(node);
      }
    }
    for (const parent of translated) remember(parent, childrenBefore(parent, records));
  }

  function remember(parent: Node, children: Node[]): void {
    // A second pass over the same element: the first saw what React had drawn.
    if (children.some(isTranslation)) return;
    ownChildren.set(parent, children);
    for (const text of children.filter((child) => child instanceof Text)) {
      parentOfText.set(text, parent);
      hiddenTexts.observe(text, { characterData: true });
    }
    for (const method of ['appendChild', 'insertBefore', 'removeChild'] as const) {
      Object.assign(parent, {
        [method](...details: unknown[]): unknown {
          restore(parent);
          return Reflect.apply(Reflect.get(Node.prototype, method), parent, details);
        },
      });
    }
  }

  function restore(parent: Node | undefined): void {
    onChanges(page.takeRecords());
    const children = parent && ownChildren.get(parent);
    if (!children) return;
    ownChildren.delete(parent);
    // React has since replaced the whole text, or the reader has asked for the original.
    if (![...parent.childNodes].some(isTranslation)) return;
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    // Whatever is in its place stays there, and so keeps its focus and its animation.
    children.forEach((child, index) => {
      const there = parent.childNodes[index] ?? null;
      if (there !== child) Node.prototype.insertBefore.call(parent, child, there);
    });
    onChanges(page.takeRecords());
  }

  page.observe(document.documentElement, { childList: true, characterData: true, subtree: true });
  shieldNames(document.documentElement);
}
