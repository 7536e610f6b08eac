import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { BASE, describeInBrowser, ORIGIN } from '../support/site.ts';
import { pagesOf } from './site-files.ts';

/** Runs in the browser, whose parser is the one that counts. */
function inspect(pages: { path: string; html: string }[]) {
  return pages.map(({ path, html }) => {
    const page = new DOMParser().parseFromString(html, 'text/html');
    const all = (selector: string) => [...page.querySelectorAll(selector)];
    const values = (selector: string, name: string) => all(selector).map((element) => element.getAttribute(name) ?? '');
    return {
      path,
      title: page.title,
      headings: all('h1').length,
      ids: values('[id]', 'id'),
      links: [...values('[href]:not([rel=canonical])', 'href'), ...values('[action]', 'action')],
      loads: [...values('[src]', 'src'), ...values('link[rel=stylesheet], link[rel=icon]', 'href')],
      csp: values('meta[http-equiv="Content-Security-Policy"]', 'content'),
      address: [...values('link[rel=canonical]', 'href'), ...values('meta[property="og:url"]', 'content')],
      social: values('meta[property="og:title"], meta[property="og:description"], meta[name=description]', 'content'),
      indexed: all('meta[name=robots]').length === 0,
      inline: all('*')
        .filter(
          (element) =>
            element.matches('style, [style], script:not([src], [type="application/ld+json"])') ||
            element.getAttributeNames().some((name) => name.startsWith('on')),
        )
        .map((element) => element.outerHTML.slice(0, 100)),
      wordless: all('.badge, .grade, .swatch').filter((element) => !element.textContent?.trim()).length,
      invisible: /[\u202a-\u202e\u2066-\u2069]/.test(page.documentElement.textContent ?? ''),
    };
  });
}

describeInBrowser('every page of a site under --base', (site) => {
  let inspected: ReturnType<typeof inspect> | undefined;
  async function pages() {
    inspected ??= await (await site.open('/')).evaluate(inspect, pagesOf(site.out));
    expect(inspected.length).toBeGreaterThan(80);
    return inspected;
  }
  const failing = async (test: (page: ReturnType<typeof inspect>[number]) => boolean) =>
    (await pages()).filter(test).map(({ path }) => path);

  it('links only to files and anchors that exist', async () => {
    const anchors = new Map((await pages()).map(({ path, ids }) => [path, ids]));
    const isFile = (file: string) => existsSync(file) && statSync(file).isFile();
    const broken = (await pages()).flatMap(({ path, links, loads }) =>
      [...links, ...loads]
        .filter((link) => {
          const url = new URL(link, ORIGIN + BASE + path);
          if (url.origin !== ORIGIN) return url.protocol !== 'https:';
          if (!url.pathname.startsWith(`${BASE}/`)) return true;
          const target = decodeURIComponent(url.pathname.slice(BASE.length));
          if (url.hash) return !anchors.get(target)?.includes(url.hash.slice(1));
          return !anchors.has(target) && !isFile(join(site.out, target));
        })
        .map((link) => `${path} → ${link}`),
    );
    expect(broken).toEqual([]);
  });

  it('loads nothing from another host', async () => {
    expect(await failing(({ loads }) => loads.some((url) => !url.startsWith(`${BASE}/`)))).toEqual([]);
  });

  it('has a strict Content-Security-Policy, and nothing inline for it to refuse', async () => {
    expect(
      await failing(
        ({ csp }) => csp.length !== 1 || !csp[0].startsWith("default-src 'none'") || /'unsafe-|\*|https?:/.test(csp[0]),
      ),
    ).toEqual([]);
    expect((await pages()).flatMap(({ inline }) => inline)).toEqual([]);
  });

  it('has one heading, a title of its own, and canonical and social tags', async () => {
    const indexed = (await pages()).filter((page) => page.indexed);
    expect(new Set(indexed.map(({ title }) => title)).size).toBe(indexed.length);
    expect(await failing(({ headings, social }) => headings !== 1 || social.filter(Boolean).length !== 3)).toEqual([]);
    for (const { path, address } of indexed) expect(address).toEqual(Array(2).fill(ORIGIN + BASE + path));
  });

  it('never shows risk by colour alone', async () => {
    expect(await failing(({ wordless }) => wordless > 0)).toEqual([]);
  });

  it('lets no direction override through', async () => {
    expect(await failing(({ invisible }) => invisible)).toEqual([]);
  });
});
