// Loaded into each server under test, so that all are measured in the same way.
import { subscribe } from 'node:diagnostics_channel';
import { isMainThread } from 'node:worker_threads';

const sockets = new Set();

subscribe('net.server.socket', ({ socket }) => {
  sockets.add(socket);
  socket.once('close', () => sockets.delete(socket));
});

const READINGS = {
  work() {
    const { user, system } = process.cpuUsage();
    let bytes = 0;
    for (const socket of sockets) bytes += socket.bytesWritten;
    return { cpuUs: user + system, bytes };
  },
  memory() {
    // Buffers that one collection frees are not counted off until the next.
    globalThis.gc();
    globalThis.gc();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { live: heapUsed + external, rss };
  },
};

if (isMainThread) {
  process.on('message', (name) => process.send(READINGS[name]()));
  // A server that has a way to stop takes it: SQLite's driver aborts if cut off in a checkpoint.
  process.on('disconnect', () => process.emit('SIGTERM') || process.exit());
}
