import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureCompiled } from './checkout/ensure-compiled.mjs';
import { dist, root } from './checkout/stamp.mjs';

// npm runs this before it packs, and after it installs a checkout or a git URL.
// It also runs it for every `npx mcp-risk` in a checkout, where the launcher does all that is needed.
if (process.env.npm_command !== 'exec') {
  ensureCompiled();
  (await import('./checkout/compile.mjs')).removeRetiredChunks(0);
  rmSync(join(dist, 'types'), { recursive: true, force: true });
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', join(root, 'tsconfig.library.json')], { stdio: 'inherit' });
}
