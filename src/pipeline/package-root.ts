import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findRoot(folder: string): string {
  const found = existsSync(join(folder, 'astro.config.mjs')) || dirname(folder) === folder;
  return found ? folder : findRoot(dirname(folder));
}

/** The checkout or install that this code runs from. Its depth differs between src/ and the bundle in dist/. */
export const packageRoot: string = findRoot(dirname(fileURLToPath(import.meta.url)));
