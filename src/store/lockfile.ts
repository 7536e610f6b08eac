import { stringify } from 'safe-stable-stringify';
import { type Lockfile, lockfileSchema } from '../model/lockfile.ts';
import { visibleJson } from '../model/visible-json.ts';
import { writeAtomically } from './atomic-write.ts';
import { parseSaved } from './saved-file.ts';
import { readTextFile } from './text-file.ts';

export function readLockfile(file: string): Lockfile {
  return parseSaved(readTextFile(file), file, lockfileSchema);
}

/** One value to a line, in a fixed order, and hidden characters escaped: people review this file as a diff. */
export function writeLockfile(file: string, { tools, ...overall }: Lockfile): void {
  const sorted = tools.map(({ name, ...rest }) => ({ name, ...JSON.parse(stringify(rest) ?? '{}') }));
  writeAtomically(file, `${visibleJson({ ...overall, tools: sorted }, 2)}\n`);
}
