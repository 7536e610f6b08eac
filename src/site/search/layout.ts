import type { ServerSummary } from '../summary.ts';
import { keysFor, type Layout, type Layouts, partOf, prefixesOf, wordsOf } from './words.ts';

// A search downloads a part's list of records whole, so these two bound the size of a first search.
const NAMES_PER_PART = 4000;
const NAMES_PER_PREFIX = 2500;

/** Powers of two, so that a growing catalog seldom changes what each part holds. */
function partCount(names: number): number {
  return 2 ** Math.ceil(Math.log2(Math.max(1, names / NAMES_PER_PART)));
}

function crowdedPrefixes(names: string[]): string[] {
  const counts = new Map<string, number>();
  for (const name of names) {
    for (const prefix of prefixesOf(wordsOf(name))) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  }
  return [...counts].flatMap(([prefix, count]) => (count > NAMES_PER_PREFIX ? prefix : [])).sort();
}

export function partCounts(servers: ServerSummary[]): Record<keyof Layouts, number> {
  return {
    servers: partCount(servers.length),
    tools: partCount(servers.reduce((sum, { tools }) => sum + tools.length, 0)),
  };
}

/** No server is left out of a sample: they are far fewer than tools, and their names vary more. */
export function layoutsOf(servers: ServerSummary[]): Layouts {
  const counts = partCounts(servers);
  const toolNames = counts.tools > 1 ? servers.flatMap(({ tools }) => tools.map(({ name }) => name)) : [];
  return {
    servers: { parts: counts.servers, crowded: [] },
    tools: { parts: counts.tools, crowded: crowdedPrefixes(toolNames) },
  };
}

/** Gives the function that says which parts hold each record. Samples go to the records that come first. */
export function filer(layout: Layout): (names: string[]) => Set<number> {
  const sampled = new Map<string, number>();
  const hasRoom = (key: string): boolean => {
    const count = (sampled.get(key) ?? 0) + 1;
    sampled.set(key, count);
    return count <= NAMES_PER_PREFIX;
  };
  return (names) => {
    // A reader may type `GitHub` or `github`, which are two words or one.
    const spellings = new Set(names.flatMap((name) => [name, name.toLowerCase()]));
    const keys = [...spellings].map((spelling) => keysFor(wordsOf(spelling), layout));
    const samples = [...new Set(keys.flatMap(({ crowded }) => crowded))].filter(hasRoom);
    return new Set([...keys.flatMap(({ sure }) => sure), ...samples].map((key) => partOf(key, layout)));
  };
}
