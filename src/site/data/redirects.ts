import { serverPath, toolPath } from '../../model/ids.ts';
import { visible } from '../../model/visible.ts';
import type { ServerSummary } from '../summary.ts';

export interface Redirect {
  /** What the reader was looking for, under its new name. */
  name: string;
  path: string;
}

/** A page at each address that a renamed server and its tools used to have. */
export function redirectRoutes(
  moved: { alias: string; server: ServerSummary }[],
): { params: { moved: string }; props: Redirect }[] {
  const route = (from: string, path: string, name: string) => ({
    params: { moved: from.slice(1, -1) },
    props: { name: visible(name), path },
  });
  return moved.flatMap(({ alias, server: { id, tools } }) => [
    route(serverPath(alias), serverPath(id), id),
    ...tools.map(({ name }) => route(toolPath(alias, name), toolPath(id, name), `${name} in ${id}`)),
  ]);
}
