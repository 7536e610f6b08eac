import { counted, formatNumber } from '../../explain/count.ts';
import { href } from '../href.ts';
import type { CatalogSummary, ServerSummary } from '../summary.ts';
import { FACETS, type Facet, facetPath, type Matches, matchesOf } from './facets.ts';
import { serverRow } from './server-row.ts';

export const SERVERS_PER_PAGE = 50;

/** One page of one list. With no facet, the list is the whole catalog. */
export interface Listing {
  facet?: Facet;
  servers: ServerSummary[];
  toolCount: number;
  page: number;
  allMatches: Matches[];
}

function pathOf(facet: Facet | undefined, page: number): string {
  return `${facet ? facetPath(facet) : '/browse/'}${page > 1 ? `page/${page}/` : ''}`;
}

function pageCount(servers: ServerSummary[]): number {
  return Math.max(1, Math.ceil(servers.length / SERVERS_PER_PAGE));
}

export function browseRoutes({ servers, toolCount }: CatalogSummary): { params: { list?: string }; props: Listing }[] {
  const allMatches = FACETS.map((facet) => matchesOf(facet, servers));
  const byId = servers.toSorted((a, b) => (a.id.toLowerCase() < b.id.toLowerCase() ? -1 : 1));
  return [{ facet: undefined, servers: byId, toolCount }, ...allMatches].flatMap((list) =>
    Array.from({ length: pageCount(list.servers) }, (_, index) => ({
      params: { list: pathOf(list.facet, index + 1).slice('/browse/'.length, -1) || undefined },
      props: { ...list, page: index + 1, allMatches },
    })),
  );
}

/** The first and last pages, those near this one, and steps of ten and a hundred for long lists. */
function pagesAround(page: number, last: number): number[] {
  const near = [-100, -10, -2, -1, 0, 1, 2, 10, 100]
    .map((step) => page + step)
    .filter((other) => other > 1 && other < last);
  return last > 1 ? [1, ...near, last] : [];
}

function facetGroups({ facet: current, allMatches }: Listing) {
  return [...new Set(FACETS.map(({ group }) => group))]
    .map((group) => ({
      label: group,
      links: allMatches
        .filter(({ facet, servers }) => facet.group === group && (servers.length > 0 || facet === current))
        .map(({ facet, servers }) => ({
          label: facet.label,
          url: href(facetPath(facet)),
          count: formatNumber(servers.length),
          current: facet === current,
        })),
    }))
    .filter(({ links }) => links.length > 0);
}

export function browsePage(listing: Listing) {
  const { facet, servers, toolCount, page } = listing;
  const last = pageCount(servers);
  const heading = facet?.title ?? 'All servers';
  const total = counted(servers.length, 'server');
  return {
    path: pathOf(facet, page),
    heading,
    title: `${heading}${page > 1 ? `, page ${page}` : ''} · mcp-risk`,
    description: facet?.description ?? 'Every MCP server in this catalog, by owner and name.',
    total: `${toolCount > 0 ? `${counted(toolCount, 'tool')} in ${total}` : total}${last > 1 ? ` · page ${page} of ${last}` : ''}`,
    rows: servers
      .slice((page - 1) * SERVERS_PER_PAGE, page * SERVERS_PER_PAGE)
      .map((server) => serverRow(server, facet)),
    pages: pagesAround(page, last).map((number) => ({
      number,
      url: href(pathOf(facet, number)),
      current: number === page,
    })),
    next: page < last ? href(pathOf(facet, page + 1)) : undefined,
    groups: facetGroups(listing),
  };
}
