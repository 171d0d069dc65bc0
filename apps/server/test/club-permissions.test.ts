import * as api from '@letreiro/client';
import { expect, test } from 'vitest';
import { OPERATIONS } from '../src/openapi/operations';
import { clubRoom, lesson, openClub, slipsOf, tableAt } from './support/club';
import { CLUB_ROUTES } from './support/club-routes';
import { expectAsDescribed } from './support/openapi';
import { ok } from './support/room';
import { startTestServer } from './support/server';
import { call } from './support/wire';

const ROLES = {
  class: {
    owner: 'teacher',
    member: 'pupil',
    seat: 'seat in a lesson',
    anyone: 'anyone in a class',
  },
  friends: {
    owner: 'founder',
    member: 'friend',
    seat: 'seat among friends',
    anyone: 'anyone among friends',
  },
};
const ROUTES = {
  'POST /api/v1/rooms': [['teacher', 'founder', 'friend'], ({ id }) => ({ club: id })],
  ...CLUB_ROUTES,
};

test.each(Object.keys(ROLES))(
  'in a club of kind %s, each route passes for the right roles alone',
  async (kind) => {
    const server = await startTestServer();
    const roles = ROLES[kind];
    const club = await openClub(server, ['Ana', 'Bia', 'Caio'], { kind });
    const other = await openClub(server, ['Duda']);
    await lesson(other, ['gato'], { Duda: ['gato'] });
    if (kind === 'class') await lesson(club, ['gato'], { Ana: ['gato'] });
    const slips = await slipsOf(club);
    ok(await api.changeClub(club, { type: 'reissue-code', memberId: club.ids.Bia }));
    const room = await clubRoom(club, ['gato']);
    const seat = await (kind === 'class'
      ? room.tap(club.ids.Ana)
      : room.enter(slips.Ana.memberKey));
    const daily = tableAt(server, ok(await api.createRoom(server.url, { kind: 'daily' })));
    const solo = await daily.sit(api.takeSeat(server.url, daily.code, { name: 'Ana' }));
    await daily.round(1, [null]);
    const { file } = ok(await api.downloadClub(club));

    const tokens = {
      nobody: undefined,
      "another club's owner": other.token,
      "another club's member": (await slipsOf(other)).Duda.memberKey,
      'a replaced key': slips.Bia.memberKey,
      "a key under another's id": slips.Ana.memberKey.replace(club.ids.Ana, club.ids.Caio),
      'a typed code': slips.Ana.code,
      "the room's host": room.hostToken,
      [roles.seat]: seat.token,
      [roles.member]: slips.Ana.memberKey,
      [roles.owner]: club.token,
    };
    for (const [route, [allowed, given]] of Object.entries(ROUTES)) {
      const { status = 200 } = OPERATIONS[route];
      const filled = route
        .replace('{id}', club.id)
        .replace('{code}', room.code)
        .replace('{memberId}', club.ids.Caio);
      for (const [role, token] of Object.entries(tokens)) {
        const classes = [
          { id: club.id, ownerToken: token ?? '' },
          { id: other.id, ownerToken: other.token },
        ];
        const known = {
          id: club.id,
          role,
          file,
          classes,
          slip: slips.Ana,
          daily: { code: daily.code, token: solo.token },
        };
        const body = typeof given === 'function' ? given(known) : given;
        const reply = await call(server, filled, { token, body });
        const isAllowed = Array.isArray(allowed)
          ? allowed.includes(role)
          : ['anyone', roles.anyone].includes(allowed);
        const refused = route.endsWith('roster') ? 404 : 403;
        expect(reply.status, `${role} asks ${route}`).toBe(isAllowed ? status : refused);
        if (isAllowed) expectAsDescribed(route, reply);
      }
    }
  },
);
