import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeInventedCatalog } from '../../scripts/bench/invented-catalog.ts';
import { serverApiPath, serverPath, toolPath } from '../../src/model/ids.ts';
import { digest, listFiles } from '../../src/site/build/files.ts';
import { factsFile, overridesFile } from '../../src/store/layout.ts';
import { cliArguments, runCli } from '../support/cli.ts';
import { builtSite, SITE_OPTIONS } from '../support/site.ts';
import { OLD_ID, SERVERS, SITE_SERVERS } from '../support/site-servers.ts';

const newFolder = () => mkdtempSync(join(process.env.MCP_RISK_TEST_FOLDER, 'build-'));
const contents = (out) => Object.fromEntries(listFiles(out).map((file) => [file, digest('', [join(out, file)])]));
const argumentsFor = (catalog, out) => ['build', '--catalog', catalog, '--out', out, ...SITE_OPTIONS];

async function build(catalog, out, more = [], env = {}) {
  const { status, stdout, stderr } = await runCli([...argumentsFor(catalog, out), '--json', ...more], { env });
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A copy of the shared catalog and its site, free to change. */
async function copyOfSite() {
  const shared = await builtSite();
  const folder = newFolder();
  const copy = { catalog: join(folder, 'catalog'), out: join(folder, 'site') };
  cpSync(shared.catalog, copy.catalog, { recursive: true });
  cpSync(shared.out, copy.out, { recursive: true });
  return copy;
}

function dropTool(catalog, id, name) {
  const server = SITE_SERVERS.find((candidate) => candidate.id === id);
  writeInventedCatalog(catalog, [{ ...server, definitions: server.definitions.filter((tool) => tool.name !== name) }]);
}

describe('a second build', () => {
  it('writes nothing when nothing changed', async () => {
    const { catalog, out } = await copyOfSite();
    expect(await build(catalog, out)).toMatchObject({ servers: SITE_SERVERS.length, rendered: 0, filesWritten: 0 });
  });

  it('restores a lost file of the search index, though no page changed', async () => {
    const { catalog, out } = await copyOfSite();
    const before = contents(out);
    rmSync(join(out, 'pagefind/tools-0/pagefind-entry.json'));
    expect(await build(catalog, out)).toMatchObject({ rendered: 0 });
    expect(contents(out)).toEqual(before);
  });

  it('renders only what changed or went missing, and equals a full build byte for byte', async () => {
    const { catalog, out } = await copyOfSite();
    const untouched = join(out, serverPath(SERVERS.hostile), 'index.html');
    const written = statSync(untouched).mtimeMs;
    dropTool(catalog, SERVERS.tmux, 'kill_session');
    rmSync(join(factsFile(catalog, SERVERS.partial), '..'), { recursive: true });
    rmSync(join(out, toolPath(SERVERS.monorepo, 'zorp')), { recursive: true });
    // A new server takes the name that another one gave up.
    writeInventedCatalog(catalog, [{ id: OLD_ID, definitions: [] }]);
    const [tool] = JSON.parse(readFileSync(factsFile(catalog, SERVERS.renamed), 'utf8')).tools;
    const override = {
      tool: tool.name,
      category: 'write',
      reason: 'It saves each query.',
      fingerprint: tool.fingerprint,
    };
    mkdirSync(join(overridesFile(catalog, SERVERS.renamed), '..'), { recursive: true });
    writeFileSync(overridesFile(catalog, SERVERS.renamed), JSON.stringify({ formatVersion: 1, overrides: [override] }));

    expect(await build(catalog, out)).toMatchObject({ rendered: 4 });
    const fresh = newFolder();
    await build(catalog, fresh);
    expect(contents(out)).toEqual(contents(fresh));
    expect(statSync(untouched).mtimeMs).toBe(written);
    expect(existsSync(join(out, toolPath(SERVERS.tmux, 'kill_session')))).toBe(false);
    expect(JSON.parse(readFileSync(join(out, serverApiPath(OLD_ID)), 'utf8'))).toMatchObject({ id: OLD_ID, tools: [] });
  });

  it("removes its own old files and nobody else's", async () => {
    const { catalog, out } = await copyOfSite();
    const folder = join(out, toolPath(SERVERS.tmux, 'kill_session'));
    for (const file of [join(out, 'CNAME'), join(folder, 'notes.txt')]) writeFileSync(file, 'mine');
    dropTool(catalog, SERVERS.tmux, 'kill_session');
    await build(catalog, out);
    expect(readdirSync(folder)).toEqual(['notes.txt']);
    expect(readFileSync(join(out, 'CNAME'), 'utf8')).toBe('mine');
  });

  it('names a broken record, and leaves the old site whole', async () => {
    const { catalog, out } = await copyOfSite();
    const before = contents(out);
    dropTool(catalog, SERVERS.tmux, 'kill_session');
    const broken = factsFile(catalog, SERVERS.renamed);
    writeFileSync(broken, readFileSync(broken, 'utf8').replace('"complete"', '"most"'));
    const { status, stderr } = await runCli(argumentsFor(catalog, out));
    expect(status).toBe(2);
    expect(stderr).toContain(`${broken}: extraction`);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(contents(out)).toEqual(before);
  });

  it('leaves the old site whole when interrupted', async () => {
    const { catalog, out } = await copyOfSite();
    const before = contents(out);
    const child = spawn(process.execPath, [...cliArguments, ...argumentsFor(catalog, out), '--force']);
    const exit = once(child, 'exit');
    const isWorking = () => readdirSync(join(out, '.mcp-risk')).some((name) => name.startsWith('work-'));
    await expect.poll(isWorking, { interval: 10 }).toBe(true);
    child.kill('SIGINT');
    await exit;
    expect(contents(out)).toEqual(before);
  });
});

describe('a first build', () => {
  it('refuses to replace a file that it did not write', async () => {
    const out = newFolder();
    writeFileSync(join(out, 'index.html'), 'mine');
    const { status, stderr } = await runCli(argumentsFor((await builtSite()).catalog, out));
    expect([status, stderr]).toEqual([2, expect.stringContaining(`${join(out, 'index.html')} is in the way`)]);
    expect(readdirSync(out)).toEqual(['index.html']);
    expect(readFileSync(join(out, 'index.html'), 'utf8')).toBe('mine');
  });

  it('merges shards from separate machines into the same bytes as one build', async () => {
    const whole = await builtSite();
    const [merged, first, second] = [newFolder(), newFolder(), newFolder()];
    // A cache that cannot be made stands for another machine, whose compile has nothing to reuse.
    const elsewhere = { MCP_RISK_CACHE: join(whole.out, 'index.html', 'cache'), BASE_URL: '/other/' };
    const shards = [
      await build(whole.catalog, first, ['--shard', '1/2'], elsewhere),
      await build(whole.catalog, second, ['--shard', '2/2']),
    ];
    expect(shards.map(({ servers }) => servers)).not.toContain(0);
    for (const shard of [first, second]) cpSync(shard, merged, { recursive: true });
    expect(await build(whole.catalog, merged)).toMatchObject({ rendered: 0 });
    expect(contents(merged)).toEqual(contents(whole.out));
  });

  it('takes turns with another build in the same folder', async () => {
    const whole = await builtSite();
    const out = newFolder();
    const results = await Promise.all([build(whole.catalog, out), build(whole.catalog, out)]);
    expect(results.map(({ rendered }) => rendered).sort()).toEqual([0, SITE_SERVERS.length]);
    expect(contents(out)).toEqual(contents(whole.out));
  });

  it('makes a whole site of an empty catalog', async () => {
    const [catalog, out] = [newFolder(), newFolder()];
    writeInventedCatalog(catalog, []);
    await build(catalog, out);
    expect(listFiles(out)).toEqual(expect.arrayContaining(['index.html', '404.html', 'browse/index.html']));
    expect(JSON.parse(readFileSync(join(out, 'api/v1/servers.json'), 'utf8'))).toEqual({ servers: [] });
  });
});
