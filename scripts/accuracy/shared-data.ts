import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { packageRoot } from '../../src/pipeline/package-root.ts';
import type { Figures } from './suite.ts';

/** The evaluation data holds other people's descriptions, so it lives beside the checkout. */
export const EVAL_FOLDER = resolve(packageRoot, process.env.MCP_RISK_EVAL ?? '../shared/eval');

export interface Row {
  server: string;
  name: string;
  description?: string;
  inputSchema?: object;
  readOnly?: boolean;
}

export function missingFiles(...files: string[]): string | undefined {
  const absent = files.map((file) => join(EVAL_FOLDER, file)).find((path) => !existsSync(path));
  return absent && `${absent} is absent`;
}

export function readRows(file: string): Row[] {
  return readFileSync(join(EVAL_FOLDER, file), 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));
}

/** A server's tools resemble each other, so the split is by server. */
export function isHeldOut(server: string): boolean {
  return createHash('sha256').update(server).digest().readUInt8(0) % 2 === 1;
}

/** Runs one of the data's own scorers on the command line as it is in the source. */
export function runScorer(scorer: string, args: string[]): Figures {
  const command = ['--cmd', 'node --import tsx src/cli/main.ts', '--json'];
  const output = execFileSync(process.execPath, [join(EVAL_FOLDER, scorer), ...args, ...command], {
    cwd: packageRoot,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return JSON.parse(output);
}
