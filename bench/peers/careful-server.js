// What a careful team would write: plain Socket.IO that checks each guess, and stores it before answering.
import { createServer } from 'node:http';
import { join } from 'node:path';
import Database from 'libsql';
import { Server } from 'socket.io';
import { z } from 'zod';
import { announce, gameIn } from './game.js';

const WORDS = new Set(['corda', 'cabra', 'termo', 'salao', 'pinho', 'fugaz', 'verde']);
const guessSchema = z.object({ word: z.string().length(5) });

const database = new Database(join(process.argv[2], 'guesses.db'));
database.exec(`
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  CREATE TABLE guesses (room TEXT, player INTEGER, word TEXT, marks TEXT, at INTEGER);
  CREATE INDEX guesses_by_room ON guesses (room);
`);
const insert = database.prepare('INSERT INTO guesses VALUES (?, ?, ?, ?, ?)');

const http = createServer();
const io = new Server(http);

io.on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  const game = gameIn(room);
  const player = game.join();
  socket.join(room);
  socket.emit('seat', player);
  socket.on('guess', (payload, acknowledge) => {
    const word = guessSchema.safeParse(payload).data?.word;
    if (!WORDS.has(word)) return acknowledge({ ok: false });
    const { row, marks, reveal } = game.guess(player, word);
    insert.run([room, player, word, marks, Date.now()]);
    acknowledge({ ok: true, row, word, marks });
    socket.to(room).emit('row', { player, row, marks });
    if (reveal) io.to(room).emit('reveal', reveal);
  });
});

http.listen(0, '127.0.0.1', () => announce(http));
