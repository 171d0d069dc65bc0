import { WebSocketServer } from 'ws';
import { announce, gameIn } from './game.js';

const rooms = new Map();
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => announce(server));

server.on('connection', (socket, { url: room }) => {
  const game = gameIn(room);
  const player = game.join();
  const sockets = rooms.get(room) ?? rooms.set(room, []).get(room);
  sockets.push(socket);
  const tell = (message, except) => {
    const text = JSON.stringify(message);
    for (const other of sockets) if (other !== except) other.send(text);
  };
  socket.send(JSON.stringify({ seat: player }));
  socket.on('message', (text) => {
    const { word } = JSON.parse(text);
    const { row, marks, reveal } = game.guess(player, word);
    socket.send(JSON.stringify({ ok: true, row, word, marks }));
    tell({ player, row, marks }, socket);
    if (reveal) tell({ reveal });
  });
});
