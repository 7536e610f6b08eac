import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { serverPath, toolPath } from '../../src/model/ids.ts';
import { visible } from '../../src/model/visible.ts';
import { describeInBrowser, REPORT_URL } from '../support/site.ts';
import { HOSTILE_TEXT, HOSTILE_TOOLS, OLD_ID, SERVERS } from '../support/site-servers.ts';

const LAUNCH = toolPath(SERVERS.tmux, 'launch_agent');

describeInBrowser('a visitor', (site) => {
  it('types "tmux", opens a server, opens a tool and copies its policy', async () => {
    const page = await site.open('/');
    await page.getByRole('search').locator('input').fill('tmux');
    await page.locator(`.search-results a[href$="${serverPath(SERVERS.tmux)}"]`).click();
    await page.getByRole('table').getByRole('link', { name: 'launch_agent' }).click();
    await page.waitForURL(site.url(LAUNCH));
    expect(await page.title()).toBe('launch_agent · alder-labs/tmux MCP: Risk & Policy');
    expect(await page.locator('.rating dd').allInnerTexts()).toEqual([
      'High',
      'Execute',
      'Rate-limited',
      expect.stringMatching(/^\d+%$/),
    ]);
    expect(await page.locator('#policy').innerText()).toMatch(/blocks every other tool/);

    await page.locator('[data-policy] [data-copy]').click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual({
      version: '1',
      default: 'deny',
      tools: {
        launch_agent: { limits: [{ counter: 'launch_agent_rate', window: 'minute', max: 10, scope: 'grant' }] },
      },
    });
    expect(site.problems).toEqual([]);
  });

  it('gets the policy selected where the browser has no clipboard', async () => {
    const page = await site.open(LAUNCH);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.locator('[data-policy] [data-copy]').click();
    expect(await page.evaluate(() => getSelection()?.toString())).toContain('"launch_agent_rate"');
  });

  it('reads the evidence, the policy and the same FAQ as the JSON-LD, with scripts off', async () => {
    const page = await site.open(LAUNCH, { javaScriptEnabled: false });
    expect(await page.getByRole('link', { name: 'src/run.ts:9' }).first().getAttribute('href')).toMatch(
      /^https:\/\/github\.com\/alder-labs\/tmux-mcp\/blob\/[0-9a-f]{40}\/src\/run\.ts#L9$/,
    );
    expect(await page.locator('[data-policy] pre').innerText()).toContain('"max": 10');
    expect(await page.getByRole('link', { name: 'Report a wrong verdict' }).getAttribute('href')).toContain(
      `${REPORT_URL}?title=`,
    );
    const data = JSON.parse((await page.locator('script[type="application/ld+json"]').textContent()) ?? '');
    expect(data['@type']).toBe('FAQPage');
    expect(data.mainEntity).toHaveLength(6);
    expect(await page.locator('.faq :is(summary, p)').allTextContents()).toEqual(
      data.mainEntity.flatMap((item) => [item.name, item.acceptedAnswer.text]),
    );
  });

  it('downloads under 50 KB, compressed, for a tool page', async () => {
    const page = await site.open('/favicon.svg');
    const bodies: Promise<Buffer>[] = [];
    page.on('response', (response) => bodies.push(response.body()));
    await page.goto(site.url(LAUNCH), { waitUntil: 'networkidle' });
    const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
    expect(sizes.length).toBeGreaterThan(2);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(50_000);
  });

  it("sorts and filters a server's tools", async () => {
    const page = await site.open(serverPath(SERVERS.tmux));
    const names = () => page.locator('.tools tbody tr:visible a').allInnerTexts();
    expect((await names()).slice(0, 2)).toEqual(['kill_session', 'launch_agent']);
    await page.getByRole('button', { name: 'Tool', exact: true }).press('Enter');
    expect(await names()).toEqual(['fetch_url', 'kill_session', 'launch_agent', 'list_sessions', 'read_pane']);
    await page.getByRole('button', { name: 'Risk', exact: true }).click();
    expect((await names()).slice(-2)).toEqual(['launch_agent', 'kill_session']);
    await page.getByLabel('Filter by name').fill('SESSION');
    expect(await names()).toEqual(['list_sessions', 'kill_session']);
    await page.locator('[data-tool-table] select').selectOption('category-read');
    expect(await names()).toEqual(['list_sessions']);
    expect(await page.locator('[data-tool-table] [role=status]').innerText()).toBe('Showing 1 of 5 tools.');
  });

  it('follows the old addresses of a renamed server and its tools', async () => {
    const page = await site.open(serverPath(OLD_ID));
    await page.waitForURL(site.url(serverPath(SERVERS.renamed)));
    await page.goto(site.url(toolPath(OLD_ID, 'search_notes')));
    await page.waitForURL(site.url(toolPath(SERVERS.renamed, 'search_notes')));
    expect(await page.locator('h1').innerText()).toBe('search_notes');
  });

  it('finds a search box at an address that does not exist', async () => {
    const page = await site.open('/servers/no/such/');
    expect(await page.locator('h1').innerText()).toBe('Page not found');
    expect(await page.getByRole('search').count()).toBe(1);
  });

  it('reaches a page of its own for each of four names that differ only in spelling', async () => {
    const page = await site.open('/');
    for (const name of ['get_entry', 'get-entry', 'Get_Entry', 'get.entry']) {
      await page.goto(site.url(serverPath(SERVERS.monorepo)));
      await page.getByRole('table').getByRole('link', { name, exact: true }).click();
      await page.waitForURL(site.url(toolPath(SERVERS.monorepo, name)));
      expect(await page.locator('h1').innerText()).toBe(name);
    }
  });

  it('sees a hostile server as text, even with no Content-Security-Policy', async () => {
    const page = await site.open(serverPath(SERVERS.hostile), { bypassCSP: true });
    const injected = page.locator('img[onerror], a[href^="javascript:"], body script:not([src], [type])');
    expect(await page.locator('h1').textContent()).toBe(visible(SERVERS.hostile));
    expect(await injected.count()).toBe(0);
    for (const name of HOSTILE_TOOLS) {
      await page.goto(site.url(toolPath(SERVERS.hostile, name)));
      expect(await page.locator('h1').textContent()).toBe(visible(name));
      expect(await page.locator('blockquote').textContent()).toContain(visible(HOSTILE_TEXT));
      expect(await page.locator('.parameters .name').textContent()).toBe(visible(HOSTILE_TEXT));
      expect(await injected.count()).toBe(0);
    }
    expect(site.problems).toEqual([]);
  });
});
