import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cliArguments, runCli } from '../support/cli.ts';
import { loopbackGitHub } from './loopback-github.ts';
import { filesIn, json, newCatalog, scratch, server } from './support.ts';

/** A catalog whose repositories have all changed since, and the result of refreshing it undisturbed. */
async function staleCatalog(size: number) {
  const github = await loopbackGitHub();
  const names = Array.from({ length: size }, (_, index) => `acme/plot-${index}`);
  const repositories = names.map((name) => github.add(name, { 'server.py': server('list_plots') }));
  const catalog = newCatalog({ apiUrl: github.url });
  await catalog.run(names);
  const before = catalog.files();
  const many = Array.from({ length: 30 }, (_, index) => `water_row_${index}`);
  for (const [index, repository] of repositories.entries()) {
    repository.files = { 'server.py': server('list_plots', ...many) };
    if (index % 4 === 0) Object.assign(repository, { name: `acme/moved-${index}`, oldNames: [repository.name] });
  }
  const copy = () => {
    const folder = scratch();
    cpSync(catalog.folder, folder, { recursive: true });
    return newCatalog({ apiUrl: github.url }, folder);
  };
  const reference = copy();
  await reference.run();
  const args = ['crawl', '--catalog', catalog.folder, '--api-url', github.url];
  return { github, catalog, copy, args, before, after: reference.files() };
}

test('kill -9 at random moments leaves every file whole, and the next crawl ends where one run would', async () => {
  const { catalog, args, before, after } = await staleCatalog(40);
  const signals = [];
  for (const delay of fc.sample(fc.integer({ min: 0, max: 40 }), { seed: 7, numRuns: 5 })) {
    const child = spawn(process.execPath, [...cliArguments, ...args]);
    const exit = once(child, 'exit');
    await Promise.race([once(child.stdout, 'data'), exit]);
    await sleep(delay);
    child.kill('SIGKILL');
    signals.push((await exit)[1]);
    for (const [file, text] of Object.entries(catalog.files())) {
      if (!file.startsWith('.work')) expect([before[file], after[file]]).toContain(text);
    }
    expect(catalog.ids().filter((id) => catalog.tools(id).includes('list_plots')).length).toBeGreaterThanOrEqual(40);
    // Spares the test the seconds that a dead process's lock takes to go stale.
    const lock = join(catalog.folder, '.work/lock');
    if (existsSync(lock)) utimesSync(lock, 0, 0);
  }
  expect(signals).toContain('SIGKILL');
  await catalog.run();
  expect(catalog.files()).toEqual(after);
});

test('a disk that takes no more stops the crawl with the cause, and loses nothing', async () => {
  const { catalog, args, before, after } = await staleCatalog(4);
  await runCli(['--version']);
  // A limit on file size fails a write halfway, as a full disk does, and needs no privileges.
  const command = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, ...cliArguments, ...args];
  // Unlike a full disk, it would also kill Node as it saves its compile cache on exit.
  const env = { ...process.env, GITHUB_TOKEN: undefined, TSX_DISABLE_CACHE: '1', NODE_DISABLE_COMPILE_CACHE: '1' };
  const { code, stderr } = await new Promise<any>((resolve) => {
    execFile('sh', command, { env }, (error, _stdout, stderr) => resolve({ code: error?.code, stderr }));
  });
  expect(stderr).toMatch(/facts\.json: the file would be larger/);
  expect(code).toBe(2);
  expect(catalog.files()).toEqual(before);
  await catalog.run();
  expect(catalog.files()).toEqual(after);
});

test('two crawls at once give the same catalog as one', async () => {
  const { catalog, args, after } = await staleCatalog(16);
  const results = await Promise.all([runCli(args), runCli(args)]);
  expect(results.map(({ status }) => status)).toEqual([0, 0]);
  expect(catalog.files()).toEqual(after);
});

test('three shards, merged in any order or twice, equal one run', async () => {
  const { catalog, copy, after } = await staleCatalog(16);
  const shards = [1, 2, 3].map((index) => ({ index, copy: copy() }));
  let crawled = 0;
  for (const { index, copy } of shards) crawled += (await copy.run([], { shard: { index, count: 3 } })).outcomes.length;
  expect(crawled).toBe(16);
  const merge = (...args: string[]) => runCli(['merge', ...args, '--catalog', catalog.folder]);
  expect((await merge(...shards.map(({ copy }) => copy.folder))).stderr).toContain('merge each with its --shard');
  for (const { index, copy } of [shards[2], shards[0], shards[1], shards[2]]) {
    expect((await merge(copy.folder, '--shard', `${index}/3`)).status).toBe(0);
  }
  expect(catalog.files()).toEqual(after);
});

test('the token goes to the API alone, and into no output or file', async () => {
  const github = await loopbackGitHub();
  const token = 'FAKE-TOKEN-0001';
  github.add('acme/garden', { 'server.py': server('list_plots') });
  github.fail(/echo/, (response, _body, { headers }) => json(response, 400, { message: headers.authorization }));
  const folder = scratch();
  const args = ['crawl', 'acme/garden', 'acme/echo', '--catalog', folder, '--api-url', github.url];
  const result = await runCli(args, { env: { GITHUB_TOKEN: token } });
  expect(result).toMatchObject({ status: 2, stdout: 'acme/garden: added, 1 tool\n' });
  expect(JSON.stringify([result, filesIn(folder)])).not.toMatch(/FAKE-TOKEN|short-lived/);
  for (const { download, headers } of github.requests) {
    expect(headers.authorization).toBe(download ? undefined : `token ${token}`);
  }
});

test('a rejected token stops the crawl at once', async () => {
  const github = await loopbackGitHub();
  github.fail(/./, (response) => json(response, 401, { message: 'Bad credentials' }), 99);
  const args = ['crawl', 'a/b', 'a/c', '--concurrency', '1', '--catalog', scratch(), '--api-url', github.url];
  const { status, stderr } = await runCli(args, { env: { GITHUB_TOKEN: 'FAKE' } });
  expect([status, github.requests.length]).toEqual([2, 1]);
  expect(stderr).toContain('did not accept GITHUB_TOKEN');
});
