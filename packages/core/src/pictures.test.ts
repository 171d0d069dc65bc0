import { expect, test } from 'vitest';
import { isPicture } from './pictures';

test.each(['🐱', '☀️', '☀', '👍🏽', '👩‍🏫', '👨‍👩‍👧‍👦', '🇧🇷', '3️⃣'])('%s is a picture', (text) => {
  expect(isPicture(text)).toBe(true);
});

test.each(['', 'a', '3', '🐱🐶', '🐱 gato', '🐱\n', '🇧'])('%j is not one emoji', (text) => {
  expect(isPicture(text)).toBe(false);
});
