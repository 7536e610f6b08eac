import { type ServerRoute, serverRoutes } from '../../../../site/context.ts';
import { jsonLine, serverRecord } from '../../../../site/open-data/api.ts';

export const getStaticPaths = serverRoutes;

export const GET = ({ props }: ServerRoute): Response => jsonLine(serverRecord(props.server));
