import { ensureBuilt, ensureInstalled } from './ensure.js';

ensureInstalled();
ensureBuilt();
process.argv.splice(2, 0, 'serve');
await import('../apps/cli/dist/lib/letreiro.js');
