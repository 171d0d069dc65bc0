/** Plain ASCII, so that no label can break a header or a file system: `letreiro-7o-b-CODE-1`. */
export function fileName(label: string, ...more: (string | number)[]): string {
  const plain = label.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return ['letreiro', ...(plain.match(/[a-z0-9]+/g) ?? []), ...more].join('-');
}
