import type { Language } from './languages';

const NAMES: Record<Language, string[]> = {
  'pt-BR': ['Fogo', 'Onda', 'Estrela', 'Lua', 'Folha', 'Coração', 'Raio', 'Diamante'],
  en: ['Fire', 'Wave', 'Star', 'Moon', 'Leaf', 'Heart', 'Bolt', 'Diamond'],
  es: ['Fuego', 'Ola', 'Estrella', 'Luna', 'Hoja', 'Corazón', 'Rayo', 'Diamante'],
};

/** A team's name: the one that the host has `chosen`, or that of its emblem. Teams count from 0. */
export const teamName = (team: number, language: Language, chosen: string[] = []): string =>
  chosen[team] ?? NAMES[language][team] ?? '';
