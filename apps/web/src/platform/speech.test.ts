import { expect, test } from 'vitest';
import { bestVoice } from './speech';

const voice = (lang, localService = true) => ({ lang, localService, default: false });

test('a voice is of the language, then of its region, then on the device', () => {
  const [english, portugal, remote, android] = [
    voice('en-US'),
    voice('pt-PT'),
    voice('pt-BR', false),
    voice('pt_BR'),
  ];
  expect(bestVoice([english, portugal, remote, android], 'pt-BR')).toBe(android);
  expect(bestVoice([english, portugal, remote], 'pt-BR')).toBe(remote);
  expect(bestVoice([english, portugal], 'pt-BR')).toBe(portugal);
  expect(bestVoice([english, voice('est')], 'es')).toBeNull();
});
