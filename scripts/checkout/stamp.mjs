import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** @typedef {{ inputs: string, outputs: string[] }} Stamp What dist/ was compiled from, and the files that made. */

export const root = fileURLToPath(new URL('../../', import.meta.url));
export const dist = join(root, 'dist');
export const stampFile = join(dist, '.stamp.json');

const INPUT_FOLDERS = ['src', 'scripts/checkout'];
const INPUT_FILES = ['package.json', 'package-lock.json', 'node_modules/.package-lock.json'];

/**
 * Every command in a checkout waits for this, and the `recursive` option takes several times as long.
 * @param {string} folder
 * @returns {string[]}
 */
function sourcesIn(folder) {
  return readdirSync(root + folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return sourcesIn(path);
    return /\.(?:ts|mjs|json)$/.test(path) ? path : [];
  });
}

/**
 * Changes when an input is edited, added, removed or swapped for an older copy. It opens no file.
 * @returns {string}
 */
export function describeInputs() {
  return [...INPUT_FILES, ...INPUT_FOLDERS.flatMap(sourcesIn)]
    .map((file) => {
      const stats = statSync(root + file, { throwIfNoEntry: false });
      return `${file} ${stats?.size} ${stats?.mtimeMs}`;
    })
    .join('\n');
}

/** @returns {Stamp | undefined} */
export function readStamp() {
  try {
    return JSON.parse(readFileSync(stampFile, 'utf8'));
  } catch {
    return undefined;
  }
}

/** @returns {boolean} */
export function isCompiled() {
  return readStamp()?.inputs === describeInputs();
}
