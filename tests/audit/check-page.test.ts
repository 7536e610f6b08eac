import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { expect, it } from 'vitest';
import { serverPath } from '../../src/model/ids.ts';
import { fixture } from '../support/cli.ts';
import { BASE, describeInBrowser } from '../support/site.ts';
import { HOSTILE_TEXT, PACKAGE_NAME, SERVERS } from '../support/site-servers.ts';

const CONFIG = JSON.stringify({
  mcpServers: {
    panes: { command: 'npx', args: ['-y', PACKAGE_NAME], env: { PANES_TOKEN: 'FAKE-FAKE-FAKE-0007' } },
    claimed: { command: 'uvx', args: ['birch-terminal==1.0'] },
    [HOSTILE_TEXT]: { url: 'https://wiki.example.com/mcp' },
  },
});

async function check(page, text: string) {
  await page.locator('[data-check] textarea').fill(text);
  await page.getByRole('button', { name: 'Check', exact: true }).click();
  await page.locator('[data-check] [data-status]:not(:empty)').waitFor();
}

describeInBrowser('the check-my-config page', (site) => {
  it('grades a pasted config with no request and nothing stored', async () => {
    const page = await site.open('/check/');
    await page.waitForLoadState('networkidle');
    const requests: string[] = [];
    page.on('request', (request) => requests.push(request.url()));
    await check(page, CONFIG);

    const [panes, claimed, hostile] = await page.locator('[data-results] article').allInnerTexts();
    expect(panes).toMatch(/Grade C[\s\S]*kill_session[\s\S]*PANES_TOKEN[\s\S]*not pinned/);
    expect(panes).not.toContain('FAKE');
    expect(claimed).toMatch(/Unverified[\s\S]*Claimed by Birchwork\/tmux-mcp/);
    expect(hostile).toMatch(/<img src=x onerror=alert\(1\)>.*<U\+202E>[\s\S]*Not known/);
    expect(await page.getByRole('link', { name: 'read its record' }).getAttribute('href')).toBe(
      BASE + serverPath(SERVERS.tmux),
    );
    expect(requests).toEqual([]);
    expect(
      await page.evaluate(
        () => localStorage.length + sessionStorage.length + location.search.length + location.hash.length,
      ),
    ).toBe(0);
    expect(site.problems).toEqual([]);
  });

  it('opens a UTF-16 TOML file, and explains a broken config without quoting it', async () => {
    const page = await site.open('/check/');
    const buffer = Buffer.from('\ufeff[mcp_servers.tides]\r\ncommand = "uvx"\r\nargs = ["tides"]\r\n', 'utf16le');
    await page.locator('[type=file]').setInputFiles({ name: 'config.toml', mimeType: 'text/plain', buffer });
    expect(await page.locator('[data-results] article').innerText()).toContain('Python package tides');

    await check(page, readFileSync(fixture('audit/secrets-and-placeholders/broken.json'), 'utf8'));
    const message = await page.locator('[data-check] [data-status]').innerText();
    expect(message).toContain('not valid JSON at line 1');
    expect(message).not.toContain('FAKE');
    expect(await page.locator('[data-results] article').count()).toBe(0);
  });

  it.each(['light', 'dark'] as const)('shows results accessibly on a phone, in %s', async (colorScheme) => {
    const page = await site.open('/check/', { viewport: { width: 360, height: 700 }, colorScheme });
    await check(page, CONFIG);
    await page.evaluate(axe.source);
    expect(await page.evaluate('axe.run().then(({ violations }) => violations.map(({ id }) => id))')).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
