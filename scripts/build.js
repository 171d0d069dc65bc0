// Also npm's `prepare`: it leaves all that the package ships, whether packed or installed from git.
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { turbo } from './run.js';

ensureInstalled();
ensureBuilt();
turbo('run', 'build:types', '--output-logs=errors-only');
