import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { InputError } from '../../model/errors.ts';
import type { ServerSummary } from '../summary.ts';
import { digest, listFiles } from './files.ts';

/** Our own folder inside a built site. */
export const STATE_FOLDER = '.mcp-risk';
export const RECEIPTS_FOLDER = `${STATE_FOLDER}/receipts`;
export const RECEIPT_VERSION = 1;
/** The unit that holds the catalog-wide pages and the browser's files. */
export const SITE_UNIT = 'site';

// A receipt lets us delete its files, so none may lead out of the site.
const ESCAPES = /(?:^|\/)\.{0,2}(?:\/|$)|[\\:\0]/;

const receiptSchema = z.object({
  formatVersion: z.literal(RECEIPT_VERSION),
  unit: z.string(),
  key: z.string(),
  base: z.string(),
  files: z.array(z.string().refine((file) => !ESCAPES.test(file))),
  summary: z.custom<ServerSummary>().optional(),
});

/**
 * The record of one unit of work: a server, a search index, or the rest of the site. `key` hashes all that went into
 * it; an empty key claims the files without vouching for them. Each unit has its own receipt, so copying shards into
 * one folder merges their receipts too.
 */
export type Receipt = z.infer<typeof receiptSchema>;

export function receiptFile(unit: string): string {
  return `${RECEIPTS_FOLDER}/${digest(unit)}.json`;
}

export function readReceipt(path: string): Receipt {
  const text = readFileSync(path, 'utf8');
  try {
    return receiptSchema.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${path} is damaged, or is from a newer mcp-risk. Build into a new folder.`);
  }
}

/** By unit. */
export function readReceipts(out: string): Map<string, Receipt> {
  const files = listFiles(join(out, RECEIPTS_FOLDER)).filter((file) => /^[0-9a-f]+\.json$/.test(file));
  const receipts = files.map((file) => readReceipt(join(out, RECEIPTS_FOLDER, file)));
  return new Map(receipts.map((receipt) => [receipt.unit, receipt]));
}

export function hasFiles(out: string, { files }: Receipt): boolean {
  return files.every((file) => existsSync(`${out}/${file}`));
}
