import { absoluteUrl } from '../site/href.ts';
import { SITEMAP_PATH } from '../site/open-data/paths.ts';

export const GET = (): Response => new Response(`User-agent: *\nAllow: /\n\nSitemap: ${absoluteUrl(SITEMAP_PATH)}\n`);
