import type { CustomRecord } from 'pagefind';
import type { Risk } from '../../model/assessment.ts';
import { serverPath, toolPath } from '../../model/ids.ts';
import { RISKIEST_FIRST } from '../../model/risk-order.ts';
import type { ServerSummary } from '../summary.ts';
import type { Hit } from './hit.ts';
import { filer, layoutsOf, partCounts } from './layout.ts';
import { type Kind, type Layout, nameTokens, PAGEFIND_FOLDER, partFolder, spellingsOf } from './words.ts';

interface Entry {
  record: CustomRecord;
  /** What it is filed under. */
  names: string[];
}

export interface IndexPart {
  folder: string;
  records: CustomRecord[];
}

function record(hit: Hit, terms: string[], filters: Record<string, string[]>): CustomRecord {
  // Pagefind searches `meta` too, where "read" would match every Read tool. It stores `url` and never looks at it.
  return { url: JSON.stringify(hit), content: [...new Set(terms)].join(' '), language: 'en', filters };
}

function filtersOf({ traits }: ServerSummary, tools: ServerSummary['tools']): Record<string, string[]> {
  return {
    risk: [...new Set(tools.map(({ risk }) => risk))],
    category: [...new Set(tools.map(({ category }) => category))],
    language: traits.language ? [traits.language] : [],
  };
}

function serverEntries(server: ServerSummary): Entry[] {
  const { id, tools, extraction } = server;
  const packages = [...new Set(server.traits.packages.map(({ name }) => name))];
  const ids = [id, ...server.aliases].flatMap((known) => [known, known.slice(known.lastIndexOf('/') + 1)]);
  const names = [...ids, ...packages];
  const risks: Risk[] = [...tools.map((tool) => tool.risk), ...(extraction === 'complete' ? [] : ['unknown' as const])];
  const risk = RISKIEST_FIRST.find((level) => risks.includes(level)) ?? 'unknown';
  const grade = server.grade.letter;
  const disowned = server.packageLinks.filter(({ status }) => status === 'other-repository').map(({ name }) => name);
  const own = packages.find((name) => !disowned.includes(name));
  const hit = { path: serverPath(id), server: id, grade, extraction, toolCount: tools.length, risk, package: own };
  const terms = [...names.flatMap(spellingsOf), ...names.flatMap(nameTokens)];
  // Any repository can claim a package's name, so among namesakes those that a registry vouches for come first.
  const verified = server.packageLinks.some(({ status }) => status === 'mutual' || status === 'self');
  const standing = String((verified ? 1e6 : 0) + tools.length);
  return [{ record: { ...record(hit, terms, filtersOf(server, tools)), sort: { standing } }, names }];
}

function toolEntries(server: ServerSummary): Entry[] {
  const serverWords = spellingsOf(server.id);
  return server.tools.map((tool) => {
    const { name, category, risk } = tool;
    const terms = [...spellingsOf(name), ...nameTokens(name), ...serverWords];
    const flagged = tool.findings.length > 0 || undefined;
    const hit = { path: toolPath(server.id, name), server: server.id, tool: name, category, risk, flagged };
    return { record: record(hit, terms, filtersOf(server, [tool])), names: [name] };
  });
}

/** Pagefind writes no index without a record. No query matches this one. */
const PLACEHOLDER: CustomRecord = { url: 'null', content: 'x0x0', language: 'en' };

function foldersOf(kind: Kind, count: number): string[] {
  return Array.from({ length: count }, (_, part) => partFolder(kind, part));
}

/** The folders of `indexParts`, without the work of filling them. */
export function indexFolders(servers: ServerSummary[]): string[] {
  const counts = partCounts(servers);
  return [PAGEFIND_FOLDER, ...foldersOf('servers', counts.servers), ...foldersOf('tools', counts.tools)];
}

function splitIndex(kind: Kind, entries: Entry[], layout: Layout): IndexPart[] {
  const parts = foldersOf(kind, layout.parts).map((folder) => ({ folder, records: [PLACEHOLDER] }));
  const homesOf = filer(layout);
  for (const { record, names } of entries) {
    for (const part of homesOf(names)) parts[part]?.records.push(record);
  }
  return parts;
}

/** Every index to write. A name is filed under each of its words, so one part answers a query. */
export function indexParts(servers: ServerSummary[]): IndexPart[] {
  const layouts = layoutsOf(servers);
  return [
    { folder: PAGEFIND_FOLDER, records: [PLACEHOLDER] },
    ...splitIndex('servers', servers.flatMap(serverEntries), layouts.servers),
    ...splitIndex('tools', servers.flatMap(toolEntries), layouts.tools),
  ];
}
