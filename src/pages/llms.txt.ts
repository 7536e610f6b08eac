import { catalogSummary } from '../site/context.ts';
import { llmsText } from '../site/open-data/llms.ts';

export const GET = (): Response => new Response(llmsText(catalogSummary()));
