// npm runs this before it packs, and after it installs a checkout or a git URL.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureCompiled } from './checkout/ensure-compiled.mjs';
import { dist, root } from './checkout/stamp.mjs';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;

const isOwnInstall = (command === 'ci' || command === 'install') && relative(root, startedIn) === '';

// It also runs before each `npx mcp-risk` in a checkout, where the launcher does all that is needed.
if (command !== 'exec') ensureCompiled();

// Only a package needs these steps.
if (command !== 'exec' && !isOwnInstall) {
  (await import('./checkout/compile.mjs')).removeRetiredChunks(0);
  rmSync(join(dist, 'types'), { recursive: true, force: true });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', join(root, 'tsconfig.library.json')], { stdio: 'inherit' });
}
