import { catalogSummary } from '../../site/context.ts';
import { partCounts } from '../../site/search/records.ts';

export const GET = (): Response => Response.json(partCounts(catalogSummary().servers));
