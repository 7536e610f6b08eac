import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { serveSite } from '../../src/site/build/serve.ts';
import { launchChromium } from './chromium.ts';

export interface SearchProbe {
  /** Types into the home page's search box, and returns the paths of the results from the host's root. */
  search(query: string): Promise<string[]>;
  /** The gzipped bytes that a query makes a new visitor download, beyond the page itself. */
  firstSearchBytes(query: string): Promise<number>;
  /** Reads a JSON file of the site, by its path from the base or from the host's root. */
  read<T>(path: string): Promise<T>;
}

/** Types a query into the page's search form, waits for its answer, and returns the paths of the results. */
export async function typeQuery(page: Page, query: string): Promise<string[]> {
  await page.getByRole('searchbox', { name: 'Search servers and tools' }).fill(query);
  await page.waitForFunction(
    (typed) => document.querySelector<HTMLElement>('.search-results')?.dataset.query === typed,
    query.trim(),
  );
  return page.locator('.search-hit').evaluateAll((links) => links.map((link) => (link as HTMLAnchorElement).pathname));
}

/** Serves the site in `out`, and drives its search in Chromium. */
export async function withSearchProbe<T>(out: string, work: (probe: SearchProbe) => Promise<T>): Promise<T> {
  const browser = await launchChromium();
  const site = await serveSite(out, 0);
  const openHome = async (): Promise<Page> => {
    const page = await browser.newPage();
    await page.goto(site.url);
    return page;
  };
  try {
    const home = await openHome();
    return await work({
      search: (query) => typeQuery(home, query),
      read: async (path) => (await fetch(new URL(path, site.url))).json(),
      async firstSearchBytes(query) {
        const page = await openHome();
        const files = new Set<string>();
        page.on('request', (request) => files.add(request.url().slice(site.url.length).replace(/\?.*/, '')));
        await typeQuery(page, query);
        await page.close();
        return [...files].reduce((bytes, file) => bytes + gzipSync(readFileSync(join(out, file))).length, 0);
      },
    });
  } finally {
    await browser.close();
    await site.close();
  }
}
