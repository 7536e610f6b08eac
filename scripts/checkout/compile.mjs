import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import writeFileAtomic from 'write-file-atomic';
import { bundles, CHUNK, grammars } from './outputs.mjs';
import { describeInputs, dist, isCompiled, readStamp, stampFile } from './stamp.mjs';

const KEEP_RETIRED_MS = 6 * 60 * 60 * 1000;

/** @param {import('./outputs.mjs').Output} output */
function write({ name, contents }) {
  const file = join(dist, name);
  if (existsSync(file) && readFileSync(file).equals(contents)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, Buffer.from(contents), { fsync: false });
}

/**
 * Removes the chunks that have been out of use for that long. A running command may still import a newer one.
 * @param {number} milliseconds
 */
export function removeRetiredChunks(milliseconds) {
  const current = new Set(readStamp()?.outputs);
  for (const name of readdirSync(dist).filter((name) => name.startsWith(CHUNK) && !current.has(name))) {
    const retired = statSync(join(dist, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - retired >= milliseconds) rmSync(join(dist, name), { force: true });
  }
}

/** Brings dist/ up to date. Of several callers at once, one compiles and the others wait for it. */
export async function compile() {
  mkdirSync(dist, { recursive: true });
  const release = await lock(dist, {
    lockfilePath: join(dist, '.lock'),
    retries: { retries: 1200, minTimeout: 100, maxTimeout: 100 },
    // Every write is atomic, so a lock lost on a stalled machine only means that the work is done twice.
    onCompromised: () => {},
  });
  try {
    if (isCompiled()) return;
    // Described first, so that an edit made during the compile leaves the stamp stale.
    const inputs = describeInputs();
    const outputs = [...(await grammars()), ...(await bundles())];
    for (const output of outputs) write(output);
    const retiring = (readStamp()?.outputs ?? []).map((name) => join(dist, name)).filter(existsSync);
    for (const file of retiring) utimesSync(file, new Date(), new Date());
    writeFileAtomic.sync(stampFile, JSON.stringify({ inputs, outputs: outputs.map(({ name }) => name) }));
    removeRetiredChunks(KEEP_RETIRED_MS);
  } finally {
    await release().catch(() => {});
  }
}
