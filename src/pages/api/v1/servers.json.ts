import { catalogSummary } from '../../../site/context.ts';
import { jsonLine, serverList } from '../../../site/open-data/api.ts';

export const GET = (): Response => jsonLine(serverList(catalogSummary().servers));
