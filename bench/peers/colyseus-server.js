import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce, Game } from './game.js';

const Board = schema({ guesses: t.uint16(), marks: t.string() }, 'Board');
const State = schema({ boards: t.map(Board) }, 'State');

class GameRoom extends Room {
  game = new Game();
  state = new State();

  onCreate({ batchMs }) {
    if (batchMs) this.patchRate = batchMs;
    this.onMessage('guess', (client, { word }) => {
      const { player, board } = client.userData;
      const { row, marks, reveal } = this.game.guess(player, word);
      board.guesses++;
      board.marks = marks;
      client.send('ack', { ok: true, row, word, marks });
      if (reveal) this.broadcast('reveal', reveal);
    });
  }

  onJoin(client) {
    client.userData = { player: this.game.join(), board: new Board({ guesses: 0, marks: '' }) };
    this.state.boards.set(client.sessionId, client.userData.board);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('game', GameRoom).filterBy(['room']);
await server.listen(0, '127.0.0.1');
announce(http);
