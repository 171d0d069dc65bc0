// Each peer's client, in the shape that bench/server/crowd.js drives.
import { once } from 'node:events';
import { Callbacks, Client } from '@colyseus/sdk';
import { io } from 'socket.io-client';
import { WebSocket } from 'ws';

let rooms = 0;

/** The peers' rooms need no making or starting: they are names. */
const peer = (join) => (url, options) => {
  const room = `room-${rooms++}`;
  return { join: (onRow) => join(url, { room, ...options }, onRow), start: () => undefined };
};

export const ws = peer(async (url, { room }, onRow) => {
  const socket = new WebSocket(`${url}/${room}`);
  const [first] = await once(socket, 'message');
  let acknowledge;
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    if (message.ok) acknowledge(message);
    else if (message.player) onRow(message.player);
  });
  const guess = (word) =>
    new Promise((resolve) => {
      acknowledge = resolve;
      socket.send(JSON.stringify({ word }));
    });
  return { id: JSON.parse(first).seat, guess };
});

export const socketIo = peer(async (url, { room }, onRow) => {
  const socket = io(url, { auth: { room }, transports: ['websocket'], forceNew: true });
  const id = await new Promise((resolve) => socket.once('seat', resolve));
  socket.on('row', ({ player }) => onRow(player));
  return { id, guess: (word) => socket.emitWithAck('guess', { word }) };
});

export const colyseus = peer(async (url, options, onRow) => {
  const room = await new Client(url).joinOrCreate('game', options);
  room.reconnection.enabled = false;
  let acknowledge;
  room.onMessage('ack', (ack) => acknowledge(ack));
  room.onMessage('reveal', () => undefined);
  const callbacks = Callbacks.get(room);
  callbacks.onAdd('boards', (board, id) => {
    // One patch can hold several of a player's guesses, of which it keeps the last.
    callbacks.listen(board, 'guesses', (guesses, before = 0) => {
      for (let guess = before; guess < guesses; guess++) onRow(id);
    });
  });
  const guess = (word) =>
    new Promise((resolve) => {
      acknowledge = resolve;
      room.send('guess', { word });
    });
  return { id: room.sessionId, guess };
});
