import { expect, test } from 'vitest';
import { discover } from '../../src/pipeline/discover.ts';
import { readSourceEntries } from '../../src/store/catalog-reader.ts';
import { runCli } from '../support/cli.ts';
import { FAULTS, loopbackGitHub } from './loopback-github.ts';
import { json, listen, newCatalog, server } from './support.ts';

const created = Date.UTC(2025, 0, 1);

async function setUp() {
  const github = await loopbackGitHub();
  const catalog = newCatalog({ apiUrl: github.url });
  const warnings: string[] = [];
  const run = (options = {}) =>
    discover({
      ...{ catalog: catalog.folder, apiUrl: github.url, search: true, registry: true, query: ['mcp'] },
      ...{ timeout: 60, maxWait: 30, onWait() {}, onAdded() {}, onWarning: (text) => warnings.push(text) },
      ...options,
    });
  const listed = () => readSourceEntries(catalog.folder).flatMap(({ source, movedTo }) => (movedTo ? [] : source));
  return { github, catalog, run, listed, warnings };
}

test('a search is sliced past the cap of 1,000, through a rate limit, and leaves out forks', async () => {
  const { github, run, listed, warnings } = await setUp();
  for (let index = 0; index < 2300; index++) {
    github.add(`acme/plot-${index}`, {}, { created: created + index * 3_600_000, fork: index % 10 > 0 });
  }
  github.fail(/page=2/, FAULTS.secondaryLimit);
  expect(await run()).toMatchObject({ added: 230, forks: 2070, errors: [] });
  expect([listed().length, warnings]).toEqual([230, []]);
});

test('a slice that timed out is halved, and one that never completes is reported', async () => {
  const { github, run, listed, warnings } = await setUp();
  github.add('acme/garden', {}, { created });
  const timedOut = (response) => json(response, 200, { total_count: 0, incomplete_results: true, items: [] });
  github.fail(/search/, timedOut);
  await run();
  expect([listed(), warnings]).toEqual([['acme/garden'], []]);
  github.fail(/search/, timedOut, 99);
  await run();
  expect(warnings).toHaveLength(8);
});

test('what is found gets crawled, and is not added again under a new name', async () => {
  const { github, catalog, run, listed } = await setUp();
  const garden = github.add('acme/garden', { 'server.py': server('list_plots') }, { created });
  github.add('acme/shed', {}, { created });
  const args = ['discover', '--limit', '1', '--catalog', catalog.folder, '--api-url', github.url];
  expect(await runCli(args)).toMatchObject({ status: 0, stdout: 'acme/garden\n' });
  await catalog.run();
  expect(catalog.tools('acme/garden')).toEqual(['list_plots']);
  Object.assign(garden, { name: 'acme/orchard', oldNames: ['acme/garden'] });
  expect(await run()).toMatchObject({ added: 1, renamed: 1 });
  await catalog.run();
  expect(await run()).toMatchObject({ added: 0, known: 2 });
  expect(listed()).toEqual(['acme/orchard', 'acme/shed']);
});

test('the registry is paged, and gives each server once', async () => {
  const { github, run, listed } = await setUp();
  github.add('acme/garden', {}, { oldNames: ['acme/old'] });
  github.add('acme/many');
  github.add('acme/spam');
  github.add('copy/garden', {}, { fork: true });
  const row = (name?: string, { subfolder = '', npm = '', status = 'active' } = {}) => ({
    server: {
      repository: name ? { url: `https://github.com/${name}`, subfolder } : {},
      packages: npm ? [{ registryType: 'npm', identifier: npm }] : undefined,
    },
    _meta: { 'io.modelcontextprotocol.registry/official': { status } },
  });
  const pages = [
    [row('acme/old'), row('acme/spam', { status: 'deleted' }), row('copy/garden'), 'malformed'],
    [
      row('ACME/Garden.git'),
      row('acme/many', { subfolder: 'src/pond' }),
      row('acme/gone', { npm: '@acme/gone' }),
      row(),
    ],
  ];
  const registryUrl = await listen((request, response) => {
    const next = new URL(request.url, 'http://x').searchParams.get('cursor') === 'a/b:1+2';
    json(response, 200, { servers: pages[Number(next)], metadata: next ? {} : { nextCursor: 'a/b:1+2' } });
  });
  expect(await run({ search: false, registryUrl })).toMatchObject({ added: 3, forks: 1, known: 1, unreadable: 1 });
  expect(listed()).toEqual(['acme/garden', 'acme/many/src/pond', 'npm:@acme/gone']);
  expect(await run({ search: false, registryUrl })).toMatchObject({ added: 0 });
  expect(github.requests.filter(({ path }) => path.includes('acme/old'))).toHaveLength(1);
});
