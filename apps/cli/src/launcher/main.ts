// The entry point of the app that `npm run package` makes, where it is app/lib/main.js.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launch } from './launch';

await launch(resolve(fileURLToPath(new URL('../..', import.meta.url))));
