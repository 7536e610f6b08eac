// npm runs this before it packs, and after it installs a checkout or a git URL.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { ensureCompiled } from './checkout/ensure-compiled.mjs';
import { dist, root } from './checkout/stamp.mjs';

const { npm_command: command, INIT_CWD: startedIn = '.' } = process.env;

// npm links the global folder to its temporary clone of a git URL, and then fails as it unpacks through that link.
const { npm_config_global: isGlobal, npm_config_install_links: copies, _PACOTE_NO_PREPARE_: gitUrl } = process.env;
if (gitUrl && isGlobal === 'true' && copies !== 'true') {
  console.error('mcp-risk: to install a git URL globally, add --install-links.');
  process.exit(1);
}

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
