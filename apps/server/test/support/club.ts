import * as api from '@letreiro/client';
import { call, dial } from './wire';
import { ok } from './room';

export const DAY_MS = 86_400_000;

/** A new club with its owner's access, and its members' ids by their first names. */
export async function openClub({ url }, members, { kind = 'class', name = '7º B' } = {}) {
  const created = ok(await api.createClub(url, { kind, name, members }));
  const ids = Object.fromEntries(created.members.map(({ id, name }) => [name.split(' ')[0], id]));
  return { url, id: created.id, token: created.ownerToken, ids };
}

/** A room of a club, played over bare sockets. `words` are plain strings. */
export async function clubRoom(club, words, settings = {}) {
  const list = words?.map((word) => ({ word, clue: `dica de ${word.length}` }));
  const given = { countdownSeconds: 0, anyGuess: true, words: list, ...settings };
  return tableAt(club, ok(await api.createClubRoom(club, given)));
}

export function tableAt({ url }, { code, hostToken }) {
  const seats = [];
  let host;
  const table = {
    code,
    hostToken,
    seats,
    async command(type, details = {}) {
      host ??= await dial({ url }, { code, hostToken });
      return ok(await host.send({ type, ...details }));
    },
    /** Connects a seat that has been taken. */
    async sit(taken) {
      const { playerId, token } = ok(await taken);
      const seat = { playerId, token, ...(await dial({ url }, { code, token })) };
      seats.push(seat);
      return seat;
    },
    tap: (memberId, more) => table.sit(api.takeSeat(url, code, { memberId, ...more })),
    enter: (memberKey) => table.sit(api.takeMemberSeat(url, code, memberKey)),
    /** Each seat makes its guess at a round, or gives up where it has null. */
    async round(round, guesses, players = seats) {
      for (const [index, word] of guesses.entries())
        ok(
          await players[index].send(
            word ? { type: 'guess', round, word } : { type: 'give-up', round },
          ),
        );
    },
  };
  return table;
}

/** A whole lesson, given the words that each pupil who is there solves. */
export async function lesson(club, words, solvedBy, settings = {}) {
  const table = await clubRoom(club, words, settings);
  for (const name of Object.keys(solvedBy)) await table.tap(club.ids[name]);
  await table.command('start');
  for (const [index, word] of words.entries()) {
    const guesses = Object.values(solvedBy).map((solved) => (solved.includes(word) ? word : null));
    await table.round(index + 1, guesses);
    if (index + 1 < words.length) await table.command('next', { round: index + 1 });
  }
  return table;
}

/** A seat goes through homework's words from the first, with a guess or null for each. */
export async function doHomework(seat, guesses) {
  for (const [index, word] of guesses.entries()) {
    const round = index + 1;
    ok(await seat.send({ type: 'next-word', round }));
    ok(await seat.send(word ? { type: 'guess', round, word } : { type: 'give-up', round }));
  }
}

/** Each member's `field` in the season, by their first name. */
export async function totals(club, field = 'grade', season = undefined) {
  const { members } = ok(await api.readSeason(club, season));
  return Object.fromEntries(members.map((member) => [member.name.split(' ')[0], member[field]]));
}

/** The members' slips, by their first names. */
export async function slipsOf(club) {
  const { slips } = ok(await api.readSlips(club));
  return Object.fromEntries(slips.map((slip) => [slip.name.split(' ')[0], slip]));
}

export const seasonFile = (server, { id, token }, format) =>
  call(server, `GET /api/v1/clubs/${id}/season.${format}`, { token });

export const refusal = async (outcome) => (await outcome).error?.code;
