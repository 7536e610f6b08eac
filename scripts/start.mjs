import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const launcher = fileURLToPath(new URL('mcp-risk.mjs', import.meta.url));
const { status } = spawnSync(process.execPath, [launcher, 'build'], { stdio: 'inherit' });
if (status !== 0) process.exit(status ?? 1);

// Served from this process, so that stopping `npm start` leaves no server behind.
process.argv.splice(2, 0, 'serve');
await import('./mcp-risk.mjs');
