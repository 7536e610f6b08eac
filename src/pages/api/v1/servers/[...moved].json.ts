import { type MovedRoute, movedRoutes } from '../../../../site/context.ts';
import { jsonLine, movedRecord } from '../../../../site/open-data/api.ts';

export const getStaticPaths = movedRoutes;

export const GET = ({ props }: MovedRoute): Response => jsonLine(movedRecord(props.alias, props.server.id));
