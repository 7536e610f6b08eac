import { expect, it } from 'vitest';
import { typeQuery } from '../../scripts/bench/search-probe.ts';
import { serverPath, toolPath } from '../../src/model/ids.ts';
import { BASE, describeInBrowser } from '../support/site.ts';
import { HOSTILE_TOOLS, LONG_TOOL, OLD_ID, PACKAGE_NAME, SERVERS } from '../support/site-servers.ts';

const server = (id) => BASE + serverPath(id);
const tool = (id, name) => BASE + toolPath(id, name);

describeInBrowser('search', (site) => {
  it('puts what was named first', async () => {
    const page = await site.open('/search/');
    const firsts = {
      [SERVERS.tmux]: server(SERVERS.tmux),
      'birchwork/TMUX-mcp': server(SERVERS.namesake),
      'https://github.com/Birchwork/tmux-mcp.git': server(SERVERS.namesake),
      [PACKAGE_NAME]: server(SERVERS.tmux),
      [`npx -y ${PACKAGE_NAME}@latest`]: server(SERVERS.tmux),
      'birch-terminal': server(SERVERS.namesake),
      'Ledger MCP server': server(SERVERS.monorepo),
      greenho: server(SERVERS.partial),
      [OLD_ID]: server(SERVERS.renamed),
      read_pane: tool(SERVERS.tmux, 'read_pane'),
      'read pane': tool(SERVERS.tmux, 'read_pane'),
      readPane: tool(SERVERS.tmux, 'read_pane'),
      tmux_read_pane: tool(SERVERS.namesake, 'tmux_read_pane'),
      'tmux launch_agent': tool(SERVERS.tmux, 'launch_agent'),
      'get.entry': tool(SERVERS.monorepo, 'get.entry'),
      'get-entry': tool(SERVERS.monorepo, 'get-entry'),
      [LONG_TOOL]: tool(SERVERS.monorepo, LONG_TOOL),
    };
    for (const [query, first] of Object.entries(firsts)) expect((await typeQuery(page, query))[0], query).toBe(first);
    expect(site.problems).toEqual([]);
  });

  it('tells namesakes apart, above their tools, and gives risk in words', async () => {
    const page = await site.open('/search/');
    const paths = await typeQuery(page, 'tmux');
    expect(paths.slice(0, 2)).toEqual([server(SERVERS.tmux), server(SERVERS.namesake)]);
    expect(paths[2]).toContain('/tools/');
    const [first, second] = await page.locator('.search-hit').allTextContents();
    expect(first).toMatch(/^alder-labs\/tmux-mcp Critical risk 5 tools/);
    expect(second).toContain(SERVERS.namesake);
    // Both claim the package, and the registry credits it to the first.
    expect([first, second].map((text) => text.includes(PACKAGE_NAME))).toEqual([true, false]);
  });

  it('never calls a server with an incomplete list low risk', async () => {
    const page = await site.open('/search/');
    await typeQuery(page, 'greenhouse-mcp');
    expect(await page.locator('.search-hit').first().textContent()).toContain('Unknown risk At least 1 tool');
    await typeQuery(page, 'relay-proxy');
    expect(await page.locator('.search-hit').first().textContent()).toContain('Unknown risk Tools not known');
  });

  it('loads nothing until asked, and works from a tool page by keyboard alone', async () => {
    const page = await site.open(toolPath(SERVERS.renamed, 'search_notes'));
    const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(loaded.join()).not.toContain('pagefind');
    await page.keyboard.press('/');
    await page.keyboard.type('tmux');
    await page.locator('[data-query="tmux"]').waitFor();
    await page.keyboard.press('Escape');
    expect(await page.locator('.search-results').isVisible()).toBe(false);
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await page.waitForURL(site.url(serverPath(SERVERS.namesake)));
    await page.keyboard.press('/');
    await page.keyboard.type('a/b');
    await page.keyboard.press('Enter');
    await page.waitForURL(site.url('/search/?q=a%2Fb'));
  });

  it('keeps the query and the filters in the address', async () => {
    const page = await site.open('/search/?q=session&risk=nonsense');
    const names = () => page.locator('.search-name').allTextContents();
    await expect.poll(async () => (await names()).sort()).toEqual(['kill_session', 'list_sessions']);
    await page.getByLabel('Tool risk').selectOption('critical');
    await expect.poll(names).toEqual(['kill_session']);
    expect(page.url()).toBe(site.url('/search/?q=session&risk=critical'));
    await page.reload();
    await expect.poll(names).toEqual(['kill_session']);
    await page.goto(site.url('/search/?q=tmux&kind=servers&language=python'));
    await expect.poll(names).toEqual([SERVERS.namesake]);
  });

  it('shows no look-alike for an unknown name, and says how to scan or add it', async () => {
    const page = await site.open('/search/');
    for (const query of ['tmuxinator', '"', 'x0x0', 'someone/ledgerless'])
      expect(await typeQuery(page, query), query).toEqual([]);
    const advice = await page.locator('.search-results').textContent();
    expect(advice).toContain('mcp-risk scan');
    expect(advice).toContain('mcp-risk crawl someone/ledgerless');
  });

  it('shows hostile names as text', async () => {
    const page = await site.open('/search/');
    for (const name of HOSTILE_TOOLS) {
      expect(await typeQuery(page, name), name).toContain(tool(SERVERS.hostile, name));
      const shown = await page.locator('.search-name').allTextContents();
      expect(shown.map((text) => text.replace(/ Flagged$/, ''))).toContain(name.replace('\u202e', '<U+202E>'));
      expect(await page.locator('.search-results :is(img, script, b)').count()).toBe(0);
    }
    expect(site.problems).toEqual([]);
  });

  it('says so when the index cannot be loaded, and recovers', async () => {
    const page = await site.open('/search/');
    await page.route('**/pagefind/servers-0/**', (route) => route.abort());
    await typeQuery(page, 'tmux');
    expect(await page.getByRole('status').textContent()).toContain('could not be loaded');
    await page.unroute('**/pagefind/servers-0/**');
    expect(await typeQuery(page, 'tmux-mcp')).toContain(server(SERVERS.tmux));
  });
});
