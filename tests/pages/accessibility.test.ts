import axe from 'axe-core';
import { expect, it } from 'vitest';
import { serverPath, toolPath } from '../../src/model/ids.ts';
import { describeInBrowser } from '../support/site.ts';
import { HOSTILE_TOOLS, LONG_TOOL, SERVERS } from '../support/site-servers.ts';
import { pagesOf } from './site-files.ts';

const PHONE = { width: 360, height: 640 };
const DESKTOP = { width: 1280, height: 800 };

const KINDS = {
  home: '/',
  browse: '/browse/risk/high/',
  server: serverPath(SERVERS.tmux),
  'server with every category': serverPath(SERVERS.monorepo),
  'server with no tools': serverPath(SERVERS.runtime),
  tool: toolPath(SERVERS.tmux, 'launch_agent'),
  'tool with findings': toolPath(SERVERS.hostile, HOSTILE_TOOLS[0]),
  'tool with a long name': toolPath(SERVERS.monorepo, LONG_TOOL),
  search: '/search/?q=tmux',
  check: '/check/',
  'attack list': '/attacks/',
  attack: '/attacks/command-injection/',
  'set-up list': '/setup/',
  'set-up guide': '/setup/claude-code/',
  methodology: '/methodology/',
  data: '/data/',
  corrections: '/corrections/',
  'not found': '/404.html',
};

async function violations(page, rules?: string[]): Promise<string[]> {
  const results = await page.evaluate(
    (runOnly) => (window as any).axe.run({ runOnly, resultTypes: ['violations'] }),
    rules,
  );
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

describeInBrowser('accessibility', (site) => {
  it.each(Object.entries(KINDS))('%s: no axe violation, light on a phone or dark on a desktop', async (kind, path) => {
    const page = await site.open(path, { viewport: PHONE, colorScheme: 'light' });
    if (kind === 'search') await page.locator('.search-results a').first().waitFor();
    await page.evaluate(axe.source);
    expect(await violations(page)).toEqual([]);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize(DESKTOP);
    expect(
      await violations(page, ['color-contrast', 'link-in-text-block', 'scrollable-region-focusable', 'target-size']),
    ).toEqual([]);
    expect(site.problems).toEqual([]);
  });

  it('no page scrolls sideways at 360 px, breaks the CSP or calls another host', async () => {
    expect(LONG_TOOL).toHaveLength(100);
    const page = await site.open('/', { viewport: PHONE });
    const odd = [SERVERS.hostile, SERVERS.monorepo].map((id) => serverPath(id).replace('/servers/', '/tools/'));
    // Redirects leave at once, and the other tools and lists add no new shape.
    const paths = pagesOf(site.out)
      .filter(
        ({ path, html }) =>
          !html.includes('http-equiv="refresh"') && !/^\/browse\/(?:language|capability|grade)/.test(path),
      )
      .map(({ path }) => path)
      .filter((path) => !path.startsWith('/tools/') || odd.some((prefix) => path.startsWith(prefix)));
    const wide: string[] = [];
    for (const path of paths) {
      await page.goto(site.url(path));
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) wide.push(path);
    }
    expect(paths).toContain(KINDS['tool with a long name']);
    expect(wide).toEqual([]);
    expect(site.problems).toEqual([]);
  });

  it.each([SERVERS.tmux, SERVERS.monorepo, SERVERS.runtime])(
    '%s: the first screen of a phone says whether to install it',
    async (id) => {
      const page = await site.open(serverPath(id), { viewport: PHONE });
      expect(await page.locator('.verdict-answer').innerText()).toMatch(/Install it only with a policy|We cannot tell/);
      const reason = await page.locator('.verdict-reasons li').first().boundingBox();
      expect(reason.y + reason.height).toBeLessThan(PHONE.height);
    },
  );
});
