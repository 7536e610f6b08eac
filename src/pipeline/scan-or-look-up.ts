import { existsSync } from 'node:fs';
import { messageOf } from '../model/errors.ts';
import type { ScanResult } from '../model/public.ts';
import { scanTargets } from './scan.ts';

async function lookUp(target: string, catalog?: string): Promise<ScanResult> {
  const { resolveTarget } = await import('./target.ts');
  return resolveTarget(target, catalog).then(
    (server) => ({ target, server }),
    (error) => ({ target, error: messageOf(error) }),
  );
}

/** A result for each target, in order. A target that is no path on this machine may be a catalog id. */
export async function* scanOrLookUp(targets: string[], catalog?: string): AsyncIterable<ScanResult> {
  const paths = new Set(targets.filter((target) => existsSync(target)));
  const scans = scanTargets(targets.filter((target) => paths.has(target)))[Symbol.asyncIterator]();
  try {
    for (const target of targets) yield paths.has(target) ? (await scans.next()).value : await lookUp(target, catalog);
  } finally {
    await scans.return?.();
  }
}
