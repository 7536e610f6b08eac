import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openPool } from '../../src/pipeline/pool.ts';
import { runCli } from '../support/cli.ts';
import { server, writeFiles } from './support.ts';

const WORKER = `export function scan(target) {
  if (target === 'hang') for (;;);
  if (target === 'throw') return new Promise(() => setTimeout(() => { throw new Error('broken'); }));
  return { value: target };
}`;

function pool(seconds?: number) {
  const opened = openPool(pathToFileURL(join(writeFiles({ 'worker.mjs': WORKER }), 'worker.mjs')), seconds);
  onTestFinished(() => opened.close());
  return opened;
}

test('a thread that crashes fails its own task and no other', async () => {
  const { scan } = pool();
  const results = await Promise.all(['throw', 'a', 'throw', 'b', 'throw', 'c'].map((each) => scan(each).catch(String)));
  const failed = expect.stringContaining('reading it failed');
  expect(results).toEqual([failed, 'a', failed, 'b', failed, 'c']);
});

test('a thread that hangs is stopped and replaced', async () => {
  const { scan } = pool(2);
  await expect(scan('hang')).rejects.toThrow('more than the limit of 2 s');
  await expect.poll(() => scan('a').catch(String)).toBe('a');
});

test('a scan of several folders answers in the order given', async () => {
  const cwd = writeFiles({ 'a/main.py': server('dig'), 'b/main.py': server('sow'), 'empty.json': '' });
  const { status, stdout } = await runCli(['scan', 'b', 'empty.json', 'a', '--json'], { cwd });
  expect(status).toBe(2);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { target: 'b', tools: [{ name: 'sow' }] },
    { target: 'empty.json', error: 'empty.json: the file is empty.' },
    { target: 'a', tools: [{ name: 'dig' }] },
  ]);
});
