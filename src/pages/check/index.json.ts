import { checkIndex } from '../../site/check/index-data.ts';
import { catalogSummary } from '../../site/context.ts';

export function GET(): Response {
  return Response.json(checkIndex(catalogSummary().servers));
}
