import { randomInt } from 'node:crypto';
import { drawRoomCode, type CreatedRoom, type Outcome, type SettingsInput } from '@letreiro/core';
import { create, resolveSetup } from '@letreiro/core/room';
import { EMPTY } from '../stores/room-log';
import { todaysWords } from './daily';
import { encodeEntry } from './history';
import { lexicon } from './lexicon';
import { RollCall } from './roll-call';
import { hashToken, newToken } from './secrets';
import { contextFor, keepMs, type Services } from './services';

/** Stores a new room under a code that is free. */
export async function createRoom(
  input: SettingsInput,
  services: Services,
): Promise<Outcome<CreatedRoom>> {
  const resolved = resolveSetup(input, lexicon);
  if (!resolved.ok) return resolved;
  const { settings, list } = resolved.setup;
  const hostToken = newToken();
  const daily = settings.kind === 'daily' ? await todaysWords(settings, services) : undefined;
  const founding = { settings, list, hostTokenHash: hashToken(hostToken), daily };

  for (;;) {
    const code = drawRoomCode(randomInt);
    const context = contextFor(services, code, new RollCall(services.now));
    const first = encodeEntry({ n: 0, at: context.now, events: create(founding, context) });
    const outcome = await services.log.append(
      code,
      EMPTY,
      [first],
      keepMs(services, settings.kind),
    );
    if (outcome === 'stored') return { ok: true, code, hostToken };
  }
}
