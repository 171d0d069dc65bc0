import { STORAGE_PREFIX } from './storage-prefix';

/** Runs in the page's head, so that neither a wrong theme nor a wrong language ever shows. */
export const BEFORE_PAINT = `try {
  const saved = (name) => JSON.parse(localStorage.getItem('${STORAGE_PREFIX}' + name));
  const { dataset } = document.documentElement;
  const theme = saved('theme');
  if (theme && theme !== 'system') dataset.theme = theme;
  if (!(saved('language') || navigator.language).startsWith('pt')) dataset.translating = '';
} catch {}`;
