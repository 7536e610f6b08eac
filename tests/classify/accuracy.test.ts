import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { checkBounds } from '../../scripts/accuracy/suite.ts';
import { ACCURACY, CONFUSION } from '../../src/site/methodology/accuracy.ts';
import figures from '../../src/site/methodology/figures.json' with { type: 'json' };

it('fails a figure that crosses its bound, or that was not measured', () => {
  const bounds = { 'a.high': { atLeast: 0.9 }, 'a.low': { atMost: 0.1 }, 'b.none': { atMost: 1 } };
  const holds = (a) => checkBounds({ a }, bounds).map((check) => check.holds);
  expect(holds({ high: 0.9, low: 0.1 })).toEqual([true, true, false]);
  expect(holds({ high: 0.89, low: 0.11 })).toEqual([false, false, false]);
});

it('says what it skipped, and passes, when the data is absent', () => {
  const { status, stdout } = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/accuracy.ts'], {
    cwd: fileURLToPath(new URL('../../', import.meta.url)),
    env: { ...process.env, MCP_RISK_EVAL: 'no-such-folder', CLONES: '' },
    encoding: 'utf8',
  });
  expect(stdout).toMatch(/^gold: .*\n {2}Skipped: .*gold\.dev\.jsonl is absent/m);
  expect(stdout).toMatch(/^source: .*\n {2}Skipped: CLONES/m);
  expect(status).toBe(0);
}, 120_000);

it('publishes a confusion matrix that adds up to the accuracy beside it', () => {
  const counts = CONFUSION.rows.map((row) => row.slice(1).map(Number));
  const total = counts.flat().reduce((sum, count) => sum + count);
  const right = counts.reduce((sum, row, index) => sum + row[index], 0);
  expect(total).toBe(figures.gold.heldOut.n);
  expect(Number.parseFloat(ACCURACY.rows[0][1])).toBeCloseTo((100 * right) / total, 0);
});
