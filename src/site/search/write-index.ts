import type * as Pagefind from 'pagefind';
import { writeInto } from '../build/files.ts';
import type { IndexPart } from './records.ts';
import { PAGEFIND_FOLDER } from './words.ts';

const BATCH = 250;
// Results share files, because hosts limit how many files a site may have.
const MAX_FRAGMENTS = 400;
// A search downloads a chunk for each word, and Pagefind's own are 50 KB. It takes this setting from its environment.
const CHUNK_SIZE = '4000';
const INDEX_FILE = /\.pf_\w+$|^pagefind-entry\.json$/;
const RUNTIME_FILE = /^(?:pagefind\.js|wasm\.en\.pagefind)$/;

function checked<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('; ')}`);
  return response;
}

/** Writes one index under `out` and returns its files. Only the top folder gets Pagefind's script and WebAssembly. */
export async function writeIndex(
  pagefind: typeof Pagefind,
  { folder, records }: IndexPart,
  out: string,
): Promise<string[]> {
  process.env.PAGEFIND_UNSTABLE_INDEX_CHUNK_SIZE = CHUNK_SIZE;
  try {
    const { index } = checked(await pagefind.createIndex({ forceLanguage: 'en', maxFragments: MAX_FRAGMENTS }));
    if (!index) throw new Error('Pagefind did not start.');
    for (let start = 0; start < records.length; start += BATCH) {
      const batch = records.slice(start, start + BATCH);
      await Promise.all(batch.map(async (record) => checked(await index.addCustomRecord(record))));
    }
    const files = checked(await index.getFiles())
      .files.map(({ path, content }) => ({ path: path.replaceAll('\\', '/'), content }))
      .filter(({ path }) => INDEX_FILE.test(path) || (folder === PAGEFIND_FOLDER && RUNTIME_FILE.test(path)));
    for (const { path, content } of files) writeInto(out, `${folder}/${path}`, content);
    return files.map(({ path }) => `${folder}/${path}`);
  } finally {
    await pagefind.close();
  }
}
