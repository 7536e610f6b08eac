import { catalogSummary } from '../site/context.ts';
import { changeFeed } from '../site/open-data/feed.ts';
import { xmlResponse } from '../site/open-data/xml.ts';

export const GET = (): Response => xmlResponse(changeFeed(catalogSummary().servers));
