import { existsSync, mkdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { messageOf, StopError } from '../model/errors.ts';
import { writeAtomically } from './atomic-write.ts';
import { workFolder } from './layout.ts';
import { fileError } from './text-file.ts';

/** A lock this old was left by a process that was killed. Holders keep it for milliseconds. */
const STALE_LOCK_MS = 10_000;
const LOCK_POLL_MS = 15;

// With no other listener, the lock's exit hook dies of a file size limit before we can name the cause.
process.on('SIGXFSZ', () => {});

export interface CatalogWriter {
  catalog: string;
  /** True when the file's bytes changed. */
  write(file: string, text: string): boolean;
  remove(file: string): void;
}

/** Removes a folder and its parents, up to the catalog, for as long as they are empty. */
export function pruneFolders(catalog: string, folder: string): void {
  try {
    for (let empty = folder; relative(catalog, empty) !== ''; empty = dirname(empty)) rmdirSync(empty);
  } catch {
    // This one still holds something.
  }
}

async function acquire(catalog: string): Promise<() => void> {
  // Once loaded, this library catches Ctrl-C, which is then heard only between turns of the event loop.
  const { default: lockfile } = await import('proper-lockfile');
  await nextTurn();
  const options = { lockfilePath: join(workFolder(catalog), 'lock'), stale: STALE_LOCK_MS };
  for (;;) {
    try {
      mkdirSync(workFolder(catalog), { recursive: true });
      return lockfile.lockSync(catalog, options);
    } catch (error) {
      // ENOENT: the last holder removed the empty work folder just now.
      const { code } = error as NodeJS.ErrnoException;
      const isBusy = code === 'ELOCKED' || (code === 'ENOENT' && existsSync(catalog));
      if (!isBusy) throw new StopError(fileError(catalog, error).message);
      await sleep(LOCK_POLL_MS);
    }
  }
}

/** Runs one short, synchronous update while no other process writes to the catalog. */
export async function updateCatalog<T>(catalog: string, update: (writer: CatalogWriter) => T): Promise<T> {
  const release = await acquire(catalog);
  // One draft name serves every write, so a killed process leaves at most one, and the next run removes it.
  const draft = join(workFolder(catalog), 'draft');
  try {
    rmSync(draft, { force: true });
    return update({
      catalog,
      write(file, text) {
        if (existsSync(file) && readFileSync(file, 'utf8') === text) return false;
        try {
          writeAtomically(file, text, draft);
        } catch (error) {
          throw new StopError(messageOf(error));
        }
        return true;
      },
      remove(file) {
        rmSync(file, { force: true });
        pruneFolders(catalog, dirname(file));
      },
    });
  } finally {
    release();
    pruneFolders(catalog, workFolder(catalog));
  }
}
