// From the site's base. The paths that depend on a server's id are in src/model/ids.ts.

export const INDEX_PATH = '/api/v1/servers.json';
export const DUMP_PATH = '/api/v1/catalog.ndjson.gz';
export const FEED_PATH = '/feed.xml';
export const SITEMAP_PATH = '/sitemap.xml';

export type SchemaName = 'servers' | 'server' | 'moved';

export function schemaPath(name: SchemaName): string {
  return `/api/v1/schema/${name}.json`;
}
