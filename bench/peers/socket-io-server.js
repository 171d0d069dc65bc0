import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { announce, gameIn } from './game.js';

const http = createServer();
const io = new Server(http);

io.on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  const game = gameIn(room);
  const player = game.join();
  socket.join(room);
  socket.emit('seat', player);
  socket.on('guess', ({ word }, acknowledge) => {
    const { row, marks, reveal } = game.guess(player, word);
    acknowledge({ ok: true, row, word, marks });
    socket.to(room).emit('row', { player, row, marks });
    if (reveal) io.to(room).emit('reveal', reveal);
  });
});

http.listen(0, '127.0.0.1', () => announce(http));
