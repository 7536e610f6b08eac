import { catalogPagePaths, catalogSummary } from '../site/context.ts';
import { sitemapCount, sitemapIndex, sitemapPart } from '../site/open-data/sitemap.ts';
import { xmlResponse } from '../site/open-data/xml.ts';

export function GET(): Response {
  const count = sitemapCount(catalogSummary());
  return xmlResponse(count > 1 ? sitemapIndex(count) : sitemapPart(catalogSummary(), catalogPagePaths(), 1));
}
