import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { InputError } from '../../model/errors.ts';
import { withScratchFolder } from './files.ts';
import { STATE_FOLDER } from './receipts.ts';

const SCRATCH = 'work-';
const ABANDONED_AFTER_MS = 30_000;

async function lockSite(state: string, onWait: () => void): Promise<() => Promise<void>> {
  const options = { lockfilePath: join(state, 'lock'), stale: ABANDONED_AFTER_MS };
  try {
    return await lock(state, options);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    onWait();
    return lock(state, { ...options, retries: { forever: true, minTimeout: 250, maxTimeout: 250 } });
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
  mkdirSync(state, { recursive: true });
  const release = await lockSite(state, onWait);
  try {
    const leftovers = readdirSync(state).filter((name) => name.startsWith(SCRATCH));
    for (const name of leftovers) rmSync(join(state, name), { recursive: true, force: true });
    return await withScratchFolder(join(state, SCRATCH), work);
  } finally {
    await release();
  }
}
