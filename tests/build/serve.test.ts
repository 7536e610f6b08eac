import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { receiptFile } from '../../src/site/build/receipts.ts';
import { serveSite } from '../../src/site/build/serve.ts';
import { cliArguments, runCli } from '../support/cli.ts';
import { BASE, builtSite } from '../support/site.ts';

let out;
let site;
beforeAll(async () => {
  ({ out } = await builtSite());
  site = await serveSite(out);
});
afterAll(() => site.close());

/** Sends the path as written; `fetch` would tidy it first. */
async function request(path) {
  const [response] = await once(get({ host: '127.0.0.1', port: new URL(site.url).port, path }), 'response');
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, ...response.headers, body };
}

it('serves pages and data under the base that the site was built with', async () => {
  expect(site.url).toMatch(new RegExp(`^http://127\\.0\\.0\\.1:\\d+${BASE}/$`));
  expect(await request(`${BASE}/`)).toMatchObject({ status: 200, 'content-type': 'text/html;charset=utf-8' });
  expect(await request(`${BASE}/api/v1/servers.json`)).toMatchObject({ 'content-type': 'application/json' });
  expect(await request(`${BASE}/api/v1/catalog.ndjson.gz`)).toMatchObject({
    'content-type': 'application/gzip',
    'content-encoding': 'identity',
  });
});

it('leads from the root to the base, and adds a missing slash', async () => {
  expect(await request('/')).toMatchObject({ status: 302, location: `${BASE}/` });
  expect(await request(`${BASE}/search?q=a`)).toMatchObject({ status: 302, location: `${BASE}/search/?q=a` });
});

it.each([
  '/search/',
  `${BASE}/missing/`,
  `${BASE}/../catalog/catalog.json`,
  `${BASE}/..%2fcatalog/catalog.json`,
  `${BASE}/%zz`,
  `${BASE}/%00`,
  `${BASE}/index.html/x`,
  `${BASE}/${'x'.repeat(300)}`,
  `${BASE}/${receiptFile('site')}`,
])("answers %s with the site's 404 page", async (path) => {
  expect(await request(path)).toMatchObject({ status: 404, body: expect.stringContaining('<h1') });
});

it('takes another port when the usual one is in use, and prints its address', async () => {
  const child = spawn(process.execPath, [...cliArguments, 'serve', '--out', out]);
  try {
    const [url] = String(await once(child.stdout, 'data')).match(/http\S+/);
    expect(url).not.toBe(site.url);
    expect((await fetch(url)).status).toBe(200);
  } finally {
    child.kill();
  }
});

it('explains a port in use, and a folder with no site', async () => {
  const { port } = new URL(site.url);
  await expect(serveSite(out, Number(port))).rejects.toThrow(`Port ${port} is in use`);
  expect(await runCli(['serve', '--out', 'no-such-site'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('mcp-risk build'),
  });
});
