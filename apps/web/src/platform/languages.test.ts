import { expect, test } from 'vitest';
import { closestLanguage } from './languages';

test("the interface takes the browser's first language that it speaks, else English", () => {
  expect(closestLanguage(['pt-PT', 'en'])).toBe('pt-BR');
  expect(closestLanguage(['fr', 'es-419', 'pt-BR'])).toBe('es');
  expect(closestLanguage(['de'])).toBe('en');
});
