// The server under test, in a process of its own, so that the client's work is not counted.
import { startServer } from '../../apps/server/src';
import { startMeter } from './meter';

const [dataFolder = '', redis] = process.argv.slice(2);
const server = await startServer({
  dataFolder,
  redis,
  host: '127.0.0.1',
  port: 0,
  logLevel: 'error',
});
let stop: ReturnType<typeof startMeter> | undefined;
process.on('message', () => {
  const reading = stop?.();
  stop = reading ? undefined : startMeter();
  process.send?.(reading ?? 'started');
});
process.on('disconnect', () => void server.close().then(() => process.exit()));
process.send?.(server.url);
