import type { Language } from '@letreiro/core';
import { format } from 'numfmt';
import { elements, type Parts } from './office';

/** Excel turns these words into booleans as they are typed, and shows them again in its own language. */
const BOOLEANS: Record<Language, [string, string]> = {
  'pt-BR': ['FALSO', 'VERDADEIRO'],
  en: ['FALSE', 'TRUE'],
  es: ['FALSO', 'VERDADERO'],
};

/** The formats that a workbook names by number alone (ECMA-376, 18.8.30). Dates follow the language. */
const builtInFormats = (date: string): Partial<Record<string, string>> => ({
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: date,
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${date} h:mm`,
  45: 'mm:ss',
  46: '[h]:mm:ss',
});

/** Excel's own limit. */
const LONGEST_FORMAT = 255;

/** How a workbook shows a stored value, given its cell's type and style. */
export function cellShower(parts: Parts, language: Language) {
  const styles = parts.get('xl/styles.xml');
  const formats = builtInFormats(language === 'en' ? 'm/d/yyyy' : 'dd/mm/yyyy');
  for (const { numFmtId = '', formatCode } of elements(styles, 'numFmts', 'numFmt'))
    formats[numFmtId] = formatCode?.slice(0, LONGEST_FORMAT);
  const patterns = elements(styles, 'cellXfs', 'xf').map(({ numFmtId = '' }) => formats[numFmtId]);

  return (value: string, type = 'n', style = '0'): string => {
    if (type === 'b') return BOOLEANS[language][Number(value)] ?? value;
    if (type !== 'n' || value === '') return value;
    const pattern = patterns[Number(style)] ?? 'General';
    return format(pattern, Number(value), { locale: language, throws: false, invalid: value });
  };
}
