import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeInventedCatalog } from '../../scripts/bench/invented-catalog.ts';
import { serverPath } from '../../src/model/ids.ts';
import { runCli } from '../support/cli.ts';
import { describeInBrowser, SITE_OPTIONS } from '../support/site.ts';
import { SITE_SERVERS } from '../support/site-servers.ts';

const ID = 'gum-tree/many-tools';
const numbered = (name, length) => Array.from({ length }, (_, index) => `${name}_${index}`);
const NAMES = [...numbered('get_note', 34), ...numbered('delete_note', 6)];

async function build() {
  const folder = mkdtempSync(join(process.env.MCP_RISK_TEST_FOLDER, 'long-table-'));
  const [catalog, out] = [join(folder, 'catalog'), join(folder, 'site')];
  const [{ definitions }] = SITE_SERVERS;
  const bare = { ...definitions[1], description: undefined };
  writeInventedCatalog(catalog, [{ id: ID, definitions: NAMES.map((name) => ({ ...bare, name })) }]);
  const { status, stderr } = await runCli(['build', '--catalog', catalog, '--out', out, ...SITE_OPTIONS]);
  expect(status, stderr).toBe(0);
  return { out };
}

const shown = (page) => page.locator('.tools tbody tr:visible a').allInnerTexts();

describeInBrowser(
  'a server with 40 tools',
  (site) => {
    it('shows the riskiest 20, and the rest on request', async () => {
      const page = await site.open(serverPath(ID));
      const first = await shown(page);
      expect(first).toHaveLength(20);
      expect(first.slice(0, 6)).toEqual(numbered('delete_note', 6));
      await page.getByRole('button', { name: 'Show the other 20 tools' }).press('Enter');
      const all = await shown(page);
      expect(all.toSorted()).toEqual(NAMES.toSorted());
      expect(await page.locator(':focus').innerText()).toBe(all[20]);
    });

    it('filters the folded rows too', async () => {
      const page = await site.open(serverPath(ID));
      await page.getByLabel('Filter by name').fill('get note 9');
      expect((await shown(page)).toSorted()).toEqual(['get_note_19', 'get_note_29', 'get_note_9']);
    });

    it('folds nothing with scripts off', async () => {
      expect(await shown(await site.open(serverPath(ID), { javaScriptEnabled: false }))).toHaveLength(40);
    });

    it('opens narrowed to the list that the reader came from', async () => {
      const page = await site.open('/browse/category/destructive/');
      await page.getByRole('link', { name: 'and 3 more' }).click();
      await page.getByText('Showing 6 of 40 tools.').waitFor();
      expect(await shown(page)).toEqual(numbered('delete_note', 6));
    });
  },
  build,
);
