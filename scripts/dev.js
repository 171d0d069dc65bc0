import { ensureInstalled } from './ensure.js';
import { turbo } from './run.js';

ensureInstalled();
console.log('Open http://localhost:3001 once both apps are ready. Each reloads as you edit.');
turbo('run', 'dev');
