import { existsSync } from 'node:fs';
import { lockServer } from '../audit/lock.ts';
import { compareLocks, type LockChange } from '../audit/lock-diff.ts';
import { explainExtraction, TOOLS_LIST_ADVICE } from '../explain/extraction.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { Lockfile } from '../model/lockfile.ts';
import { readLockfile, writeLockfile } from '../store/lockfile.ts';
import { resolveTarget } from './target.ts';

export interface LockResult {
  /** The target as it is now. */
  current: Lockfile;
  /** What differs from the lockfile that was there before, if there was one. */
  changes: LockChange[];
}

function readBeforeReplacing(file: string): Lockfile | undefined {
  try {
    return existsSync(file) ? readLockfile(file) : undefined;
  } catch (error) {
    throw new InputError(`${messageOf(error)}\nIt was left as it is. Remove it, or name another lockfile with --file.`);
  }
}

/** Records the target's tools as approved. Only a lockfile is ever replaced. */
export async function writeLock(target: string, file: string, catalog?: string): Promise<LockResult> {
  const approved = readBeforeReplacing(file);
  const current = lockServer(await resolveTarget(target, catalog));
  if (current.tools.length === 0 && current.extraction !== 'complete') {
    const advice = current.extraction === 'none' ? '' : ` ${TOOLS_LIST_ADVICE}`;
    throw new InputError(`${target}: nothing to lock. ${explainExtraction(current.extraction, 0)}${advice}`);
  }
  writeLockfile(file, current);
  return { current, changes: approved ? compareLocks(approved, current) : [] };
}

export async function checkLock(target: string, file: string, catalog?: string): Promise<LockResult> {
  if (!existsSync(file))
    throw new InputError(`${file}: no such lockfile. Run the command without --check to make one.`);
  const approved = readLockfile(file);
  const current = lockServer(await resolveTarget(target, catalog));
  return { current, changes: compareLocks(approved, current) };
}
