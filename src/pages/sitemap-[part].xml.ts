import { catalogPagePaths, catalogSummary } from '../site/context.ts';
import { sitemapCount, sitemapPart } from '../site/open-data/sitemap.ts';
import { xmlResponse } from '../site/open-data/xml.ts';

export function getStaticPaths(): { params: { part: string } }[] {
  const count = sitemapCount(catalogSummary());
  return Array.from({ length: count > 1 ? count : 0 }, (_, index) => ({ params: { part: String(index + 1) } }));
}

export const GET = ({ params }: { params: { part: string } }): Response =>
  xmlResponse(sitemapPart(catalogSummary(), catalogPagePaths(), Number(params.part)));
