import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';

const SAMPLE_EVERY_MS = 1000;

export interface Measurement {
  seconds: number;
  /** The most memory that the process and its children held at once, sampled once a second. */
  megabytes: number;
  stdout: string;
}

function familyMegabytes(pid: number | undefined): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const family = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid);
  return family.reduce((kilobytes, [, , resident = 0]) => kilobytes + resident, 0) / 1024;
}

/** Runs Node with `args` to its end. */
export async function measure(
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Measurement> {
  const start = performance.now();
  const running = promisify(execFile)(process.execPath, args, {
    cwd: options.cwd,
    maxBuffer: Number.POSITIVE_INFINITY,
    env: { ...process.env, ...options.env },
  });
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, familyMegabytes(running.child.pid));
  }, SAMPLE_EVERY_MS);
  const { stdout } = await running.finally(() => clearInterval(sampler));
  return { seconds: (performance.now() - start) / 1000, megabytes, stdout };
}
