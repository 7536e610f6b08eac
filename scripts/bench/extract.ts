import { join } from 'node:path';
import { packageRoot } from '../../src/pipeline/package-root.ts';
import { measure } from './measure.ts';
import { parseEverything } from './parse-everything.ts';
import { atMost, type BenchOptions, type Figure, figure } from './part.ts';

const PROGRAM = join(packageRoot, 'scripts/mcp-risk.mjs');
const SMALL_SERVER = join(packageRoot, 'tests/fixtures/extract/typescript/sdk-call');
const REPEATS = 9;

async function medianSeconds(args: string[]): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < REPEATS; run += 1) times.push((await measure(args)).seconds);
  return times.sort((a, b) => a - b)[REPEATS >> 1] ?? 0;
}

export async function* run({ sources }: BenchOptions): AsyncIterable<Figure> {
  const small = await medianSeconds([PROGRAM, 'scan', SMALL_SERVER]);
  yield figure('Scanning a small server', small, ' s');
  yield atMost('The same, over starting an empty script', small / (await medianSeconds(['-e', ''])), 10, '');
  if (sources.length === 0) {
    console.error('Name folders with --sources to measure a large scan.');
    return;
  }
  const start = performance.now();
  const files = await parseEverything(sources);
  const parsing = (performance.now() - start) / 1000;
  yield figure(`Parsing all ${files} source files of ${sources.length} folders on one thread`, parsing, ' s');
  const scan = await measure([PROGRAM, 'scan', '--json', ...sources]);
  yield figure('Scanning them', scan.seconds, ' s');
  yield atMost('The scan, over the parsing', scan.seconds / parsing, 1, '');
  yield atMost('Peak memory of the scan', scan.megabytes, 1024, ' MB');
}
