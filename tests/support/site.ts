import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { lock } from 'proper-lockfile';
import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { findChromium, launchChromium, NO_BROWSER } from '../../scripts/bench/chromium.ts';
import { writeInventedCatalog } from '../../scripts/bench/invented-catalog.ts';
import { type RunningSite, serveSite } from '../../src/site/build/serve.ts';
import { runCli } from './cli.ts';
import { SITE_SERVERS } from './site-servers.ts';

export const BASE = '/risk/catalog';
export const ORIGIN = 'https://catalog.example';
export const REPORT_URL = 'https://tracker.example/issues/new';
/** The options of the shared build. A build with the same ones reuses its compiled site. */
export const SITE_OPTIONS = ['--site', ORIGIN, '--base', BASE, '--report-url', REPORT_URL];

/** The site of `site-servers.ts`, built by whichever test file asks first. Do not change either folder. */
export async function builtSite(): Promise<{ catalog: string; out: string }> {
  const folder = process.env.MCP_RISK_TEST_FOLDER as string;
  const [catalog, out, unfinished] = ['catalog', 'site', 'unfinished'].map((name) => join(folder, name));
  const release = await lock(folder, {
    lockfilePath: join(folder, 'lock'),
    stale: 300_000,
    retries: { forever: true, minTimeout: 200, maxTimeout: 200 },
  });
  try {
    if (!existsSync(out)) {
      writeInventedCatalog(catalog, SITE_SERVERS);
      const { status, stderr } = await runCli(['build', '--catalog', catalog, '--out', unfinished, ...SITE_OPTIONS]);
      if (status !== 0) throw new Error(`The shared site did not build:\n${stderr}`);
      renameSync(unfinished, out);
    }
    return { catalog, out };
  } finally {
    await release();
  }
}

export interface BrowserSite {
  /** The built site's folder. */
  out: string;
  /** The address of a path from the site's base, such as `/search/`. */
  url(path: string): string;
  /** Opens a path in a fresh browser profile, which may use the clipboard and is closed after the test. */
  open(path: string, options?: BrowserContextOptions): Promise<Page>;
  /** This test's script errors, console errors (CSP violations too), dialogs, and requests to other hosts. */
  problems: string[];
}

function watch(page: Page, home: string, problems: string[]): Promise<unknown> {
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => message.type() === 'error' && problems.push(`${message.text()} (${message.location().url})`),
  );
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    dialog.dismiss();
  });
  return page.route(
    (url) => url.origin !== new URL(home).origin,
    (route) => {
      problems.push(`request: ${route.request().url()}`);
      return route.abort();
    },
  );
}

/** A suite that drives the shared site, or the one that `build` returns, in Chromium. Use `site` inside tests only. */
export function describeInBrowser(
  name: string,
  define: (site: BrowserSite) => void,
  build: () => Promise<{ out: string }> = builtSite,
): void {
  const skipped = !findChromium() && process.env.MCP_RISK_REQUIRE_BROWSER !== '1';
  if (skipped) process.stderr.write(`\n*** SKIPPED the browser tests of "${name}". ${NO_BROWSER} ***\n\n`);

  describe.skipIf(skipped)(name, () => {
    let browser: Browser;
    let server: RunningSite;
    const site: BrowserSite = {
      out: '',
      problems: [],
      url: (path) => server.url + path.slice(1),
      async open(path, options) {
        const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], ...options });
        context.setDefaultTimeout(60_000);
        const page = await context.newPage();
        await watch(page, server.url, site.problems);
        await page.goto(site.url(path));
        return page;
      },
    };

    beforeAll(async () => {
      browser = await launchChromium();
      site.out = (await build()).out;
      server = await serveSite(site.out, 0);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      site.problems.length = 0;
    });
    afterAll(async () => {
      await browser?.close();
      await server?.close();
    });
    define(site);
  });
}
