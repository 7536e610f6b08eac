import { x } from 'xastscript';
import { serverPath, toolPath } from '../../model/ids.ts';
import { absoluteUrl } from '../href.ts';
import type { CatalogSummary } from '../summary.ts';
import type { XmlElement } from './xml.ts';

const XMLNS = 'http://www.sitemaps.org/schemas/sitemap/0.9';
// The protocol allows 50,000 addresses in a file. The first file also takes the catalog-wide pages.
const RECORDS_PER_FILE = 25_000;

function located(tag: string, path: string): XmlElement {
  return x(tag, [x('loc', absoluteUrl(path))]);
}

export function sitemapCount({ servers, toolCount }: CatalogSummary): number {
  return Math.max(1, Math.ceil((servers.length + toolCount) / RECORDS_PER_FILE));
}

/** File `part` of the sitemap, counted from 1. */
export function sitemapPart({ servers }: CatalogSummary, pagePaths: string[], part: number): XmlElement {
  const paths = servers
    .flatMap(({ id, tools }) => [{ id, name: undefined }, ...tools.map(({ name }) => ({ id, name }))])
    .slice((part - 1) * RECORDS_PER_FILE, part * RECORDS_PER_FILE)
    .map(({ id, name }) => (name === undefined ? serverPath(id) : toolPath(id, name)));
  const urls = [...(part === 1 ? pagePaths : []), ...paths].map((path) => located('url', path));
  return x('urlset', { xmlns: XMLNS }, urls);
}

export function sitemapIndex(count: number): XmlElement {
  const files = Array.from({ length: count }, (_, index) => located('sitemap', `/sitemap-${index + 1}.xml`));
  return x('sitemapindex', { xmlns: XMLNS }, files);
}
