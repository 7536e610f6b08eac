import * as z from 'zod';
import { API_SCHEMAS } from '../../../../site/open-data/api.ts';

export const getStaticPaths = () =>
  Object.entries(API_SCHEMAS).map(([name, schema]) => ({ params: { name }, props: { schema } }));

// A schema for input allows unknown fields, so a copy saved today accepts the fields of later releases.
export const GET = ({ props }: { props: { schema: z.ZodType } }): Response =>
  new Response(`${JSON.stringify(z.toJSONSchema(props.schema, { io: 'input' }), null, 2)}\n`);
