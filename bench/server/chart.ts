import { median } from '../figures';

const [WIDTH, LABELS, LONGEST, LINE] = [720, 170, 470, 26];

/** Horizontal bars of medians, with whiskers for the range. Each panel has its own scale. */
export function barChart(panels) {
  const parts = [];
  let y = 0;
  for (const { title, bars } of panels) {
    parts.push(`<text x="12" y="${(y += LINE + 8)}" font-weight="bold">${title}</text>`);
    const most = Math.max(...bars.flatMap(({ values }) => values));
    const length = (value) => Math.round((LONGEST * value) / most);
    for (const { label, values } of bars) {
      y += LINE;
      const [low, high] = [Math.min(...values), Math.max(...values)].map((v) => LABELS + length(v));
      const fill = label.startsWith('Letreiro') ? '#2f9e62' : '#9aa0a6';
      parts.push(
        `<text x="${LABELS - 8}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect x="${LABELS}" y="${y - 14}" width="${length(median(values))}" height="18" fill="${fill}"/>`,
        `<path d="M${low} ${y - 9}v8m0-4H${high}m0-4v8" stroke="#222" fill="none"/>`,
        `<text x="${high + 8}" y="${y}">${Math.round(median(values))}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + 20}" font-family="sans-serif" font-size="14">`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...parts,
    '</svg>\n',
  ].join('\n');
}
