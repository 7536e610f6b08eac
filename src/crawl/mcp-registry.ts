import * as z from 'zod';
import { InputError } from '../model/errors.ts';
import { type GitHubSource, isNpmName, matchRemoteSource, type NpmSource, parseGitHubUrl } from '../model/source.ts';
import { getJson, type Network } from './network.ts';

export const OFFICIAL_REGISTRY = 'https://registry.modelcontextprotocol.io';
const SERVICE = 'The MCP Registry';
const OFFICIAL = 'io.modelcontextprotocol.registry/official';

const pageSchema = z.object({
  servers: z.array(z.unknown()).nullable(),
  metadata: z.object({ nextCursor: z.string().nullish() }).optional(),
});

const rowSchema = z.object({
  server: z.object({
    repository: z.object({ url: z.string().optional(), subfolder: z.string().optional() }).nullish(),
    packages: z.array(z.object({ registryType: z.string(), identifier: z.string() })).catch([]),
  }),
  _meta: z.object({ [OFFICIAL]: z.object({ status: z.string() }).optional() }).optional(),
});

/** Where a registered server's source may be. The registry does not check the repository, so this is only a lead. */
export interface Listing {
  repository?: GitHubSource;
  npm?: NpmSource;
}

function listingOf(row: unknown): Listing[] {
  const { server, _meta } = rowSchema.safeParse(row).data ?? {};
  // A deleted entry is usually spam or malware.
  if (!server || _meta?.[OFFICIAL]?.status === 'deleted') return [];
  const root = parseGitHubUrl(server.repository?.url ?? '');
  const folder = server.repository?.subfolder?.replace(/^\.?\/+|^\.$/, '') || root?.path;
  const below = root && folder ? matchRemoteSource(`${root.repository}/${folder}`) : undefined;
  const { identifier } =
    server.packages.find((each) => each.registryType === 'npm' && isNpmName(each.identifier)) ?? {};
  return [
    {
      repository: root && { ...root, ref: undefined, path: below?.kind === 'github' ? below.path : undefined },
      npm: identifier === undefined ? undefined : { kind: 'npm', name: identifier },
    },
  ];
}

/** The latest version of every server, a page at a time. */
export async function* listRegistry(network: Network, address: string): AsyncIterable<Listing[]> {
  const url = `${address.replace(/\/+$/, '')}/v0.1/servers?limit=100&version=latest`;
  if (!URL.canParse(url)) throw new InputError(`--registry-url takes an address, such as ${OFFICIAL_REGISTRY}.`);
  const seen = new Set<string>();
  for (let cursor = ''; !seen.has(cursor); ) {
    seen.add(cursor);
    const page = pageSchema.safeParse(
      await getJson(network, SERVICE, url + (cursor && `&cursor=${encodeURIComponent(cursor)}`)),
    );
    if (!page.success) throw new InputError(`${SERVICE} did not answer with a list of servers; check --registry-url.`);
    yield (page.data.servers ?? []).flatMap(listingOf);
    cursor = page.data.metadata?.nextCursor ?? '';
  }
}
