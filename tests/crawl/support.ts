import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, relative } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { onTestFinished } from 'vitest';
import { listServerIds, loadServer } from '../../src/pipeline/catalog.ts';
import { crawl } from '../../src/pipeline/crawl/index.ts';
import { readServers } from '../../src/pipeline/read-servers.ts';

export type Files = Record<string, string>;

export const scratch = (): string => mkdtempSync(join(process.env.MCP_RISK_TEST_FOLDER as string, 'crawl-'));

export function writeFiles(files: Files, folder = scratch()): string {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  return folder;
}

/** Every file below a folder, for comparing bytes. */
export function filesIn(folder: string): Files {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, 'utf8')]));
}

/** A Python server. A tool is `NAME` or `NAME: description`. */
export function server(...tools: string[]): string {
  const functions = tools.map((tool) => {
    const [name, description = 'Tends the allotment.'] = tool.split(': ');
    return `@mcp.tool()\ndef ${name}(plot: str):\n    """${description}"""\n    return plot\n`;
  });
  return ['from mcp.server.fastmcp import FastMCP\nmcp = FastMCP("garden")\n', ...functions].join('\n');
}

export function git(folder: string, ...args: string[]): string {
  const date = '2025-03-04T10:00:00Z';
  const env = { PATH: process.env.PATH, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commit(folder: string, files: Files): string {
  writeFiles(files, folder);
  git(folder, 'init');
  git(folder, 'add', '--all');
  git(folder, 'commit', '--message', 'Change');
  return git(folder, 'rev-parse', 'HEAD');
}

/** Entries are tar headers, each with its `text`. */
export async function tarball(entries: any[]): Promise<Buffer> {
  const tar = pack();
  for (const { text = '', ...header } of entries) tar.entry({ mtime: new Date('2025-03-04'), ...header }, text);
  tar.finalize();
  return gzipSync(await buffer(tar as any));
}

export const tarballOf = (files: Files, top = 'package'): Promise<Buffer> =>
  tarball(Object.entries(files).map(([file, text]) => ({ name: `${top}/${file}`, text })));

/** A loopback server that closes when the test ends. */
export async function listen(handle): Promise<string> {
  const http = createServer(handle);
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    http.closeAllConnections();
    http.close();
  });
  return `http://127.0.0.1:${(http.address() as any).port}`;
}

export function json(response, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

// A thread takes long to start from source. The tests that run the CLI use real ones.
const withoutThreads = (): any => ({ read: readServers, close() {} });

/** A new catalog, and ways to fill and read it. */
export function newCatalog(defaults = {}, folder = join(scratch(), 'catalog')) {
  const waits: number[] = [];
  const run = (sources: string[] = [], options = {}) =>
    crawl(
      {
        catalog: folder,
        sources,
        concurrency: 4,
        timeout: 60,
        maxWait: 30,
        onWait: (_service, seconds) => waits.push(seconds),
        onOutcome() {},
        ...defaults,
        ...options,
      },
      withoutThreads,
    );
  return {
    folder,
    waits,
    run,
    /** The first outcome. */
    crawl: async (source?: string, options = {}) => (await run(source ? [source] : [], options)).outcomes[0] as any,
    ids: () => listServerIds(folder),
    load: (id: string) => loadServer(folder, id),
    tools: (id: string) => loadServer(folder, id).tools.map(({ name }) => name),
    files: () => filesIn(folder),
  };
}
