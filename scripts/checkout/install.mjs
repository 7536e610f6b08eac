import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './stamp.mjs';

// --no-save follows the lockfile and leaves it unchanged. No dependency needs its install script.
// The last two undo what `npm install --global` passes down when it prepares a clone.
const INSTALL =
  'npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error --global=false --location=project';

/** @param {string} path From the checkout's root. */
function readJson(path) {
  const file = join(root, path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** @returns {boolean} */
function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages;
  const present = Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`)?.version;
    return installed && installed === (locked?.[`node_modules/${name}`]?.version ?? installed);
  });
  // npm writes this file last, so an install that was cut short has none.
  return present && existsSync(join(root, 'node_modules/.package-lock.json'));
}

/** @returns {void} */
export function installMissing() {
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  // Standard output is kept for the results of the command that is waiting.
  const { status } = spawnSync(INSTALL, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new Error(`The dependencies could not be installed in ${root}. See npm's message above.`);
}
