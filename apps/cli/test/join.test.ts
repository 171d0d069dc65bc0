import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { deleteRoom } from '@letreiro/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { clubRoom, DAY_MS, openClub } from '../../server/test/support/club';
import { ok, openRoom, reach } from '../../server/test/support/room';
import { startTestServer } from '../../server/test/support/server';
import { Failure } from '../src/failure';
import { join } from '../src/join/join';
import { fakeTerminal } from './fake-terminal';

const linkTo = ({ url, code }) => `${url}/r/${code}`;
const seated = (room, count) => room.host.until(({ players }) => players.length === count);

/** A person at a terminal of 80 by 24. `screen` is the latest frame, with the prompt. */
function sitAt(link, name = 'Ana') {
  const input = new PassThrough();
  const terminal = fakeTerminal([], { input, interactive: true });
  const left = join(link, name, terminal);
  onTestFinished(() => void input.end());
  const screen = () => stripVTControlCharacters(terminal.output.text.split('\x1b[H').at(-1));
  return {
    left,
    screen,
    type: (keys) => input.write(keys),
    sees: (text) => expect.poll(screen).toMatch(text),
  };
}

describe('at a terminal', () => {
  it('shows the picture, and the letters that a teacher gives', async () => {
    const words = [{ word: 'cabra', picture: '🐐' }];
    const settings = { kind: 'classroom', firstLetter: true, words };
    const room = await openRoom(await startTestServer(), settings);
    const ana = sitAt(linkTo(room));
    await seated(room, 1);
    await room.command('start');
    await ana.sees('Dica: 🐐\nDica: C _ _ _ _');
    await room.command('reveal-letter');
    await ana.sees('Dica: C A _ _ _');
  });

  it('races from the lobby to a rematch, and keeps half a word while others guess', async () => {
    const words = [{ word: 'cabra', clue: 'Dá leite' }, 'limão'];
    const room = await openRoom(await startTestServer(), { words });
    const bia = await room.seat('Bia');
    const ana = sitAt(linkTo(room));
    await ana.sees(/Bia\n.*Esperando a partida/s);
    await room.command('start');
    await ana.sees(/Rodada 1 de 2 · 5 letras · [23]:\d\d\n\nDica: Dá leite/);

    ana.type('cor');
    ok(await bia.guess('carro'));
    await ana.sees(/■■·■· 1\/6 {2}Bia.*› cor$/s);
    ana.type('da\r');
    await ana.sees('[C]  O  (R)  D  [A]');
    ana.type('xxxxx\r');
    await ana.sees('xxxxx: essa palavra não está na lista.');
    ana.type('cabra\r');
    await ana.sees('Esperando os outros');
    ok(await bia.send({ type: 'give-up', round: 1 }));
    await ana.sees(/A palavra era CABRA.*1\. +5\d\d .*Ana \(você\).*2\. +30 .*Bia/s);

    ok(await bia.send({ type: 'ready', round: 1 }));
    ana.type('\r');
    await ana.sees('Rodada 2 de 2');
    ana.type('limao\r');
    ok(await bia.guess('limao'));
    await ana.sees('Enter pede revanche');
    ana.type('\r');
    ok(await bia.send({ type: 'ready', round: 2 }));
    await ana.sees('Rodada 1 de 2');
  });

  it('says that accents count, and gives the near mark its own brackets', async () => {
    const room = await openRoom(await startTestServer(), { words: ['maçã'], accents: 'count' });
    const ana = sitAt(linkTo(room));
    await seated(room, 1);
    await room.command('start');
    await ana.sees('Os acentos contam. <A>');
    ana.type('maça\r');
    await ana.sees(/\[M] \[A] \[Ç] <A>.*■■■\^ 1\/6/s);
    ana.type('maçã\r');
    await ana.sees('A palavra era MAÇÃ');
  });

  it('sends a guess typed while the server is down, and returns to its seat by a link', async () => {
    const server = await startTestServer();
    const room = await openRoom(server, { words: ['cabra'] });
    const ana = sitAt(linkTo(room));
    await seated(room, 1);
    await room.command('start');
    await ana.sees('Digite uma palavra');
    await server.stop();
    await ana.sees('Reconectando');
    ana.type('corda\r');
    await server.restart();
    await ana.sees('[C]  O  (R)  D  [A]');

    ana.type('\x03');
    await ana.left;
    const [, link] = /letreiro join "(.+)"/.exec(ana.screen());
    await sitAt(link).sees(/\[C] {2}O .*Ana \(você\)/s);
  });

  it('fits four boards and a crowd in 80 by 24, with its own line', async () => {
    const words = ['cabra', 'corda', 'limão', 'navio'];
    const room = await openRoom(await startTestServer(), { words, boards: 4 });
    for (const letter of 'ABCDEFGHIJ') await room.seat(`Bia ${letter}`);
    const zeca = sitAt(linkTo(room), 'Zeca');
    await seated(room, 11);
    await room.command('start');
    await zeca.sees('Digite uma palavra');
    zeca.type('corda\r');
    await zeca.sees(/^LETREIRO.*\[C]\[O]\[R]\[D]\[A].*Zeca \(você\)\n {2}e mais \d/s);
    const lines = zeca.screen().split('\n');
    expect(lines.length).toBeLessThanOrEqual(24);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  });

  it('moves on at once in a sprint, and names a broken hint', async () => {
    const settings = { words: ['cabra', 'limão'], mode: 'sprint', strictness: 'hard' };
    const room = await openRoom(await startTestServer(), settings);
    const ana = sitAt(linkTo(room));
    await seated(room, 1);
    await room.command('start');
    await ana.sees('Palavra 1');
    ana.type('corda\rnavio\r');
    await ana.sees('navio: a 1ª letra precisa ser C.');
    ana.type('cabra\r');
    await ana.sees(/Palavra 2.*acertos: 1.*Acertou!/s);
  });

  it('stops with the cause when the room is deleted', async () => {
    const room = await openRoom(await startTestServer());
    const ana = sitAt(linkTo(room));
    await ana.sees('Esperando');
    const stopped = expect(ana.left).rejects.toThrow('there is no such room');
    await deleteRoom(room.url, room.code, room.hostToken);
    await stopped;
  });
});

describe('from a pipe', () => {
  it('holds each guess for its round, and prints no control code, not even a rival’s', async () => {
    const words = [{ word: 'cabra', clue: 'Dá\x1b[31m leite\x07' }, 'limão'];
    const room = await openRoom(await startTestServer(), { words });
    const bia = await room.seat('Bia\x1b[2J\u009b\u202e');
    const terminal = fakeTerminal(['corda', '', 'sol', 'cabra', 'LIMAO']);
    const left = join(linkTo(room), 'Ana', terminal);
    await seated(room, 2);
    await room.command('start');
    await reach(bia, 'playing');
    ok(await bia.guess('cabra'));
    await reach(bia, 'results');
    ok(await bia.send({ type: 'ready', round: 1 }));
    await reach(bia, 'playing', 2);
    ok(await bia.send({ type: 'give-up', round: 2 }));
    await left;

    const { text } = terminal.output;
    expect(text).toMatch(
      /Rodada 1 de 2.*1\/6 {2}\[C] {2}O .*sol: a palavra precisa ter 5.*2\/6.*era CABRA.*Rodada 2.*\[Ã].*era LIMÃO.*final:\n +1\. .*Ana/s,
    );
    expect(text).toContain('■■■■■ 1/6  Bia');
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });

  it('plays a challenge and is told the word', async () => {
    const room = await openRoom(await startTestServer(), { kind: 'challenge', words: ['cabra'] });
    const terminal = fakeTerminal(['cabra', 'corda']);
    await join(linkTo(room).replace('http://', '').toLowerCase(), 'Ana', terminal);
    expect(terminal.output.text).toContain('A palavra era CABRA.');
  });

  it('goes through a challenge of several words', async () => {
    const words = ['cabra', 'termo'];
    const room = await openRoom(await startTestServer(), { kind: 'challenge', words });
    const terminal = fakeTerminal(words);
    await join(linkTo(room), 'Ana', terminal);
    expect(terminal.output.text).toContain('As palavras eram CABRA, TERMO.');
  });
});

it('names the cause when it cannot join', async () => {
  const server = await startTestServer();
  const room = await openRoom(server);
  const cause = async (link, name = 'Ana') => {
    const error = await join(link, name, fakeTerminal()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(Failure);
    return error.message;
  };
  expect(await cause(room.code)).toMatch('A room link looks like');
  expect(await cause(`${room.url}/r/CCCCCC`)).toMatch('there is no such room');
  expect(await cause(linkTo(room), 'A'.repeat(99))).toMatch(/name.*24/);
  expect(await cause(`${linkTo(room)}#seat=mistyped`)).toMatch('opens no seat');
  const homework = { kind: 'homework', closesAt: server.now() + DAY_MS };
  const { code } = await clubRoom(await openClub(server, ['Ana']), ['corda'], homework);
  expect(await cause(linkTo({ ...room, code }))).toMatch('give your code');
  await room.command('lock', { locked: true });
  expect(await cause(linkTo(room))).toBe('the room is locked');
  await server.stop();
  expect(await cause(linkTo(room))).toMatch('the server does not answer');
});
