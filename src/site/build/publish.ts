import { lstatSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { InputError } from '../../model/errors.ts';
import { pruneFolders } from '../../store/catalog-writer.ts';
import { writeInto } from './files.ts';
import { RECEIPT_VERSION, RECEIPTS_FOLDER, type Receipt, receiptFile } from './receipts.ts';

export interface Publication {
  out: string;
  /** Holds the files of `written`. It is inside `out`, so that publishing needs only renames and no disk space. */
  staging: string;
  previous: Receipt[];
  kept: Receipt[];
  written: Receipt[];
}

/** Claims every file in play while files move, so that a build killed at that point is repaired by the next. */
const JOURNAL_UNIT = 'journal';

/** What to rename: single files, or whole folders where the site has none yet. Refuses to replace a stranger's file. */
function planMoves(out: string, staging: string, owned: Set<string>, folder = ''): string[] {
  return readdirSync(join(staging, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(folder, entry.name);
    const target = join(out, path);
    const existing = lstatSync(target, { throwIfNoEntry: false });
    if (!existing) return path;
    if (entry.isDirectory() && existing.isDirectory()) return planMoves(out, staging, owned, path);
    const replaceable =
      entry.isFile() &&
      existing.isFile() &&
      (owned.has(path) || readFileSync(target).equals(readFileSync(join(staging, path))));
    if (replaceable) return path;
    throw new InputError(`${target} is in the way, and mcp-risk did not write it. Move it, or choose another --out.`);
  });
}

function removeFile(out: string, file: string): void {
  rmSync(join(out, file), { force: true });
  pruneFolders(out, dirname(join(out, file)));
}

/** Moves a finished build into place, and removes those of our own files that it no longer has. */
export function publish({ out, staging, previous, kept, written }: Publication): void {
  const keptUnits = new Set(kept.map(({ unit }) => unit));
  const retired = previous.filter(({ unit }) => !keptUnits.has(unit));
  if (written.length + retired.length === 0) return;
  const moves = planMoves(out, staging, new Set(previous.flatMap(({ files }) => files)));

  const files = [...new Set([...retired, ...written].flatMap((receipt) => receipt.files))];
  const journal: Receipt = { formatVersion: RECEIPT_VERSION, unit: JOURNAL_UNIT, key: '', base: '/', files };
  for (const receipt of [journal, ...written]) writeInto(staging, receiptFile(receipt.unit), JSON.stringify(receipt));
  const move = (path: string): void => renameSync(join(staging, path), join(out, path));

  mkdirSync(join(out, RECEIPTS_FOLDER), { recursive: true });
  move(receiptFile(JOURNAL_UNIT));
  for (const { unit } of retired) if (unit !== JOURNAL_UNIT) rmSync(join(out, receiptFile(unit)), { force: true });
  for (const path of moves) move(path);
  const live = new Set([...kept, ...written].flatMap((receipt) => receipt.files));
  for (const file of files) if (!live.has(file)) removeFile(out, file);
  for (const { unit } of written) move(receiptFile(unit));
  rmSync(join(out, receiptFile(JOURNAL_UNIT)));
}
