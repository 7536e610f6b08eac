import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { InputError } from '../../model/errors.ts';
import { pruneFolders } from '../../store/catalog-writer.ts';
import { withScratchFolder } from './files.ts';
import { STATE_FOLDER } from './receipts.ts';

const SCRATCH = 'work-';
const ABANDONED_AFTER_MS = 30_000;
const RETRY_MS = 250;

async function lockSite(state: string, onWait: () => void): Promise<() => Promise<void>> {
  for (let attempt = 0; ; attempt++) {
    mkdirSync(state, { recursive: true });
    try {
      return await lock(state, { lockfilePath: join(state, 'lock'), stale: ABANDONED_AFTER_MS });
    } catch (error) {
      // ENOENT: a build that failed has just removed the empty folder.
      if (!['ELOCKED', 'ENOENT'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      if (attempt === 0) onWait();
      await sleep(RETRY_MS);
    }
  }
}

/** Runs `work` as the only build in `out`, with a scratch folder on the same disk. */
export async function withWorkspace<T>(
  out: string,
  onWait: () => void,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError(`${out} is not a folder.`);
  const state = join(out, STATE_FOLDER);
  const release = await lockSite(state, onWait);
  try {
    const leftovers = readdirSync(state).filter((name) => name.startsWith(SCRATCH));
    for (const name of leftovers) rmSync(join(state, name), { recursive: true, force: true });
    return await withScratchFolder(join(state, SCRATCH), work);
  } finally {
    await release();
    pruneFolders(out, state);
  }
}
