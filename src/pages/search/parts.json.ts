import { catalogSummary } from '../../site/context.ts';
import { layoutsOf } from '../../site/search/layout.ts';

export const GET = (): Response => Response.json(layoutsOf(catalogSummary().servers));
