import { fileURLToPath } from 'node:url';
import { isCompiled } from './stamp.mjs';

const EXIT_CANNOT_RUN = 2;

/**
 * Installs what is missing and compiles what has changed, or exits.
 * @returns {void}
 */
export function ensureCompiled() {
  if (isCompiled()) return;
  // In a process of its own, because the compiler's lock catches Ctrl-C, and the waiting command must not.
  const script = fileURLToPath(new URL('update.mjs', import.meta.url));
  const { spawnSync } = process.getBuiltinModule('node:child_process');
  const { status } = spawnSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(EXIT_CANNOT_RUN);
}
