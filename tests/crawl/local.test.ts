import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { toolPath } from '../../src/model/ids.ts';
import { fixture, runCli } from '../support/cli.ts';
import { commit, git, newCatalog, scratch, server, writeFiles } from './support.ts';

const ID = 'acme/garden';

function repository() {
  const folder = scratch();
  const first = commit(folder, { 'server.py': server('list_plots') });
  git(folder, 'tag', '--annotate', 'v1', '--message', 'One');
  const second = commit(folder, { 'server.py': server('list_plots', 'water_plot') });
  const bare = join(scratch(), 'garden.git');
  git(folder, 'clone', '--bare', '.', bare);
  return { folder, bare, first, second };
}

describe('git', () => {
  test('a bare repository and its checkout give the same bytes, with no local path in them', async () => {
    const { folder, bare, second } = repository();
    const [one, other] = [newCatalog({ as: ID }), newCatalog({ as: ID })];
    await one.crawl(bare);
    await other.crawl(folder);
    expect(one.files()).toEqual(other.files());
    expect(one.load(ID).origin).toEqual({ kind: 'github', repository: ID, commit: second, date: '2025-03-04' });
    expect(JSON.stringify(one.files())).not.toContain('crawl-');
    expect((await one.crawl(bare)).status).toBe('unchanged');
  });

  test('a tag or a short commit picks the revision', async () => {
    const { bare, first } = repository();
    for (const [source, as] of [
      [`${bare}@v1`, ID],
      [bare, `${ID}@${first.slice(0, 7)}`],
    ]) {
      const catalog = newCatalog({ as });
      await catalog.crawl(source);
      expect(catalog.load(ID)).toMatchObject({ origin: { commit: first }, tools: [{ name: 'list_plots' }] });
    }
    expect((await newCatalog().crawl(`${bare}@v9`)).note).toContain('no commit, branch or tag named v9');
  });

  test.each([
    ['an edit', { 'server.py': server('burn_plot') }],
    ['a new file', { 'more.py': server('burn_plot') }],
  ])('a checkout with %s is read from disk, and names no commit', async (_name, files) => {
    const catalog = newCatalog({ as: ID });
    await catalog.crawl(writeFiles(files, repository().folder));
    expect(catalog.tools(ID)).toContain('burn_plot');
    expect(catalog.load(ID).origin.commit).toBeUndefined();
  });

  test("no program that a repository's config names is run", async () => {
    const { folder } = repository();
    const witness = join(scratch(), 'ran');
    commit(folder, { '.gitattributes': '*.py filter=x diff=x' });
    for (const key of ['core.fsmonitor', 'core.pager', 'filter.x.clean', 'filter.x.smudge', 'diff.x.textconv']) {
      git(folder, 'config', key, `touch ${witness}; cat`);
    }
    writeFileSync(join(folder, 'server.py'), readFileSync(join(folder, 'server.py')));
    expect((await newCatalog().crawl(folder)).status).toBe('added');
    expect(existsSync(witness)).toBe(false);
  });

  test('a blob that is missing, and a link to outside, make the record partial', async () => {
    const { folder } = repository();
    symlinkSync('../../elsewhere.py', join(folder, 'linked.py'));
    commit(folder, { 'lost.py': server('burn_plot') });
    const blob = git(folder, 'rev-parse', 'HEAD:lost.py');
    rmSync(join(folder, '.git/objects', blob.slice(0, 2), blob.slice(2)));
    const catalog = newCatalog({ as: ID });
    await catalog.crawl(join(folder, '.git'));
    expect(catalog.load(ID).extraction).toBe('partial');
    expect(catalog.load(ID).gaps.map(({ location }) => location?.file)).toEqual(['linked.py', 'lost.py']);
  });
});

describe('a list of sources', () => {
  test('names each path, from its own folder, however it was saved', async () => {
    const folder = writeFiles({
      'my garden/server.py': server('list_plots'),
      'shed/server.py': server('list_spades'),
      'list.txt': `\ufeff# Ours\r\n\r\nmy garden\t${ID}  \r\n"shed" acme/shed # tools\r\n`,
    });
    const catalog = newCatalog();
    await catalog.run([], { from: join(folder, 'list.txt') });
    expect(catalog.ids()).toEqual([ID, 'acme/shed']);
  });

  test('that is empty is refused', async () => {
    const from = join(writeFiles({ 'list.txt': '# Nothing yet\n' }), 'list.txt');
    await expect(newCatalog().run([], { from })).rejects.toThrow('list.txt: it lists no source');
  });

  test('with a bad line is refused before any work', async () => {
    const folder = writeFiles({ 'a/server.py': server('list_plots'), 'list.txt': `a ${ID}\nmissing acme/shed\n` });
    const catalog = newCatalog();
    await expect(catalog.run([], { from: join(folder, 'list.txt') })).rejects.toThrow(
      /list.txt, line 2: missing: no such/,
    );
    expect(existsSync(catalog.folder)).toBe(false);
  });
});

test('two folders with one name never replace each other', async () => {
  const [one, other] = ['list_plots', 'list_spades'].map((tool) =>
    join(writeFiles({ 'mcp/a.py': server(tool) }), 'mcp'),
  );
  const catalog = newCatalog();
  await expect(catalog.run([one, other])).rejects.toThrow('would both be local/mcp');
  await catalog.crawl(one);
  expect(await catalog.crawl(other)).toMatchObject({ status: 'failed', note: expect.stringContaining('--as') });
  expect(catalog.tools('local/mcp')).toEqual(['list_plots']);
});

describe('a tools/list file', () => {
  test('is kept through a refresh', async () => {
    const catalog = newCatalog();
    await catalog.crawl(fixture('audit/broken-input/good.json'), { as: ID });
    expect(await catalog.run()).toEqual({ outcomes: [] });
    expect(catalog.load(ID)).toMatchObject({ origin: { kind: 'tools-list' }, tools: { length: 1 } });
  });

  test('with looping schemas keeps every tool and its parameters', async () => {
    const catalog = newCatalog({ as: ID });
    await catalog.crawl(fixture('crawl/looping-schema.json'));
    const { tools } = catalog.load(ID);
    expect(tools.map(({ assessment }) => assessment.category).sort()).toEqual(['destructive', 'read', 'read', 'read']);
    expect(tools.find(({ name }) => name === 'delete_chapter')?.parameters).toMatchObject([{ name: 'chapter_id' }]);
  });

  test('with colliding names gives each its own verdict and address, with or without text', async () => {
    const [kept, withheld] = [newCatalog({ as: ID }), newCatalog({ as: ID, text: false })];
    for (const catalog of [kept, withheld]) await catalog.crawl(fixture('policy/names-that-collide.json'));
    expect(new Set(kept.tools(ID).map((name) => toolPath(ID, name).toLowerCase())).size).toBe(7);
    expect(withheld.load(ID).tools.find(({ name }) => name === 'archive')).toMatchObject({
      assessment: { category: 'destructive' },
      findings: [{ id: 'repeated-name' }],
    });
    const verdicts = (catalog) => catalog.load(ID).tools.map(({ assessment }) => assessment);
    expect(verdicts(withheld)).toEqual(verdicts(kept));
  });

  test('that is broken names its cause, and the good one is still recorded', async () => {
    const catalog = newCatalog();
    const files = ['cut-off.json', 'error-reply.json', 'empty.json', 'good.json'];
    const result = await runCli(['crawl', ...files, '--catalog', catalog.folder], {
      cwd: fixture('audit/broken-input'),
    });
    expect(result).toMatchObject({ status: 2, stdout: 'local/good: added, 1 tool\n' });
    for (const cause of [/cut-off.json: .*cut off/, /error-reply.json: .*an error/, /empty.json: .*is empty/]) {
      expect(result.stderr).toMatch(cause);
    }
    expect(catalog.ids()).toEqual(['local/good']);
  });
});
