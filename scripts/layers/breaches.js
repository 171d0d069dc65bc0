const describe = ({ from, to }) => `${from} imports ${to}`;

/** The folder that a file is in, at a depth. Undefined for a file that is not so deep. */
const folderAt = (file, depth) => file.split('/').slice(0, -1)[depth];

/** The two neighbours, files or folders, between which an import crosses. */
function neighbours({ from, to }) {
  const paths = [from.split('/'), to.split('/')];
  const depth = paths[0].findIndex((name, index) => name !== paths[1][index]);
  return paths.map((path) => path.slice(0, depth + 1).join('/'));
}

/** Any cycle of files or of folders shows as one between neighbours, in the folder that holds it. */
function cycles(imports) {
  const links = new Map();
  for (const link of imports) {
    const [from, to] = neighbours(link);
    links.set(from, (links.get(from) ?? new Map()).set(to, link));
  }
  const found = [];
  const done = new Set();
  function visit(node, trail) {
    const start = trail.findIndex((step) => step.node === node);
    if (start >= 0) found.push(trail.slice(start));
    if (start >= 0 || done.has(node)) return;
    for (const [next, link] of links.get(node) ?? []) visit(next, [...trail, { node, link }]);
    done.add(node);
  }
  for (const node of links.keys()) visit(node, []);
  return found.map((steps) => `A cycle: ${steps.map(({ link }) => describe(link)).join('; ')}`);
}

function outOfLayers({ files, imports }, { layers, apart }) {
  const height = (file) => (file.includes('/') ? layers.indexOf(folderAt(file, 0)) : Infinity);
  const goesUp = ({ from, to }) => height(from) >= 0 && height(from) < height(to);
  const goesAcross = ({ from, to }) =>
    apart.includes(folderAt(from, 0)) &&
    neighbours({ from, to }).every((path) => path.split('/').length === 2) &&
    [from, to].every((file) => folderAt(file, 1));
  const strays = new Set(files.filter((file) => height(file) < 0).map((file) => folderAt(file, 0)));
  return [
    ...[...strays].map((folder) => `In no layer of layers.config.js: ${folder}/`),
    ...imports.filter(goesUp).map((link) => `A layer imports a higher one: ${describe(link)}`),
    ...imports.filter(goesAcross).map((link) => `These folders stand apart: ${describe(link)}`),
  ];
}

/** What is wrong with a workspace's imports, a sentence each. */
export const breaches = (source, layout) => [
  ...(layout ? outOfLayers(source, layout) : []),
  ...cycles(source.imports),
];
