import { type CatalogEntry, catalogEntry } from '../../audit/match.ts';
import { verdictOf } from '../../audit/verdict.ts';
import { serverPath } from '../../model/ids.ts';
import { href } from '../href.ts';
import type { ServerSummary } from '../summary.ts';

const TOOLS_SHOWN = 5;

export type CheckEntry = CatalogEntry & { url: string };

/** The page downloads all of this, so that no request can reveal which servers the reader has. */
export function checkIndex(servers: ServerSummary[]): CheckEntry[] {
  return servers
    .map((server) => ({ ...catalogEntry(server, verdictOf(server, TOOLS_SHOWN)), url: href(serverPath(server.id)) }))
    .filter(({ verified, claimed }) => verified.length + claimed.length > 0);
}
