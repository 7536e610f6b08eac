import { createWriteStream, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { serverApiPath } from '../../model/ids.ts';
import { unlessMissing } from '../build/files.ts';
import { DUMP_PATH } from './paths.ts';

const CHUNK_BYTES = 256 * 1024;

/** Joins the servers' API records, one a line. Each is in `staging` if just rendered, or else in `out`. */
export async function writeDump(servers: { id: string }[], staging: string, out: string): Promise<string> {
  function* records(): Generator<Buffer> {
    for (const { id } of servers) {
      const path = serverApiPath(id);
      yield unlessMissing(() => readFileSync(join(staging, path))) ?? readFileSync(join(out, path));
    }
  }
  const file = join(staging, DUMP_PATH);
  mkdirSync(dirname(file), { recursive: true });
  await pipeline(records, createGzip({ level: 3, chunkSize: CHUNK_BYTES }), createWriteStream(file));
  return DUMP_PATH.slice(1);
}
