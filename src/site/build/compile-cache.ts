import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Address } from './address.ts';
import { compileSite } from './compile.ts';
import { withScratchFolder } from './files.ts';

const KEEP_UNUSED_MS = 24 * 60 * 60 * 1000;
const ENTRY = /^(?:site-[0-9a-f]{24}|compiling-\w{6})$/;

function writableCache(): string | undefined {
  try {
    const { MCP_RISK_CACHE, XDG_CACHE_HOME } = process.env;
    const folder = resolve(MCP_RISK_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'mcp-risk'));
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}

function dropUnused(cache: string): void {
  for (const name of readdirSync(cache).filter((entry) => ENTRY.test(entry))) {
    const used = statSync(join(cache, name), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - used > KEEP_UNUSED_MS) rmSync(join(cache, name), { recursive: true, force: true });
  }
}

/** The folder of the compiled site for `key`, compiled now if need be. With no usable cache it goes in `fallback`. */
export async function compiledSite(key: string, address: Address, fallback: string): Promise<string> {
  const cache = writableCache() ?? fallback;
  const folder = join(cache, `site-${key}`);
  if (!existsSync(folder)) {
    dropUnused(cache);
    await withScratchFolder(join(cache, 'compiling-'), async (target) => {
      await compileSite(target, address);
      try {
        renameSync(target, folder);
      } catch (error) {
        // Another build may have finished the same work first.
        if (!existsSync(folder)) throw error;
      }
    });
  }
  utimesSync(folder, new Date(), new Date());
  return folder;
}
