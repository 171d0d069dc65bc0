// A PostCSS plugin: says in older CSS what the oldest supported browsers would skip, where Next does not.
// src/platform/mend/ supplies the measures that only a script can take.

const MEASURED_UNIT = /(?<![\w.-])(-?[\d.]+)(dvh|cqw|cqh|cqmin)\b/g;
const MIX = /color-mix\(in srgb, (\S+) ([\d.]+)%, (var\([\w-]+\)|[#\w]+)\)/g;

/** Adds a rule, after a declaration's own, for browsers that fail `test`. */
function addFallback({ parent: rule }, test, declaration, { AtRule }) {
  // In keyframes these only decorate, and an older browser goes without.
  if (rule.parent.name === 'keyframes') return;
  const fallback = rule.clone({ nodes: [] }).append(declaration);
  rule.after(new AtRule({ name: 'supports', params: `not (${test})` }).append(fallback));
}

function lowerDeclaration(declaration, postcss) {
  // The variable is set only in a browser that lacks the unit.
  declaration.value = declaration.value.replace(MEASURED_UNIT, 'calc($1 * var(--$2, 1$2))');
  const { prop, value, parent } = declaration;
  const without = (test, older) => addFallback(declaration, test, older, postcss);

  if (value.includes('color-mix(')) {
    const mainColour = value.replace(MIX, (_, one, share, other) => (share >= 50 ? one : other));
    if (mainColour.includes('color-mix(')) {
      throw declaration.error('Older browsers get only color-mix(in srgb, A n%, B).');
    }
    without('color: color-mix(in srgb, red, red)', { prop, value: mainColour });
  }
  if ((prop === 'scale' || prop === 'translate') && value !== 'none') {
    const values = postcss.list.space(value).join(', ');
    without('scale: 1', { prop: 'transform', value: `${prop}(${values})` });
  }
  if (prop === 'overflow-wrap' && value === 'anywhere') {
    without('overflow-wrap: anywhere', { prop: 'word-break', value: 'break-word' });
  }
  if (prop === 'container-type') {
    parent.prepend({ prop: '--container', value });
    if (value === 'size') parent.prepend({ prop: 'contain', value: 'size' });
  }
  // What a contained box holds must not push it wider, nor taller.
  if (prop === 'container-type' || (prop === 'contain' && /size|strict/.test(value))) {
    parent.prepend({ prop: 'min-width', value: '0' });
    if (value !== 'inline-size') parent.prepend({ prop: 'min-height', value: '0' });
  }
}

export const lowerCss = {
  postcssPlugin: 'lower-css',
  Once(root, postcss) {
    const declarations = [];
    root.walkDecls((declaration) => void declarations.push(declaration));
    for (const declaration of declarations) lowerDeclaration(declaration, postcss);
    // The window stands in for the container, which is seldom much smaller.
    root.walkAtRules('container', (query) => {
      const older = new postcss.AtRule({ name: 'supports', params: 'not (container-type: size)' });
      query.after(older.append(query.clone({ name: 'media' })));
    });
  },
};
