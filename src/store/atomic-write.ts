import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError } from './text-file.ts';

/**
 * Replaces a file whole or not at all. The usual library for this does not check for a short write, so on a full disk
 * it would put half a file in place. `draft` must be on the same disk.
 */
export function writeAtomically(path: string, text: string, draft = `${path}.${process.pid}.tmp`): void {
  try {
    mkdirSync(dirname(draft), { recursive: true });
    try {
      writeFileSync(draft, text, { flush: true });
      mkdirSync(dirname(path), { recursive: true });
      renameSync(draft, path);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileError(path, error);
  }
}
