import { href } from '../href.ts';
import type { Hit } from './hit.ts';
import {
  type Kind,
  LAYOUTS_PATH,
  type Layouts,
  nameTokens,
  PAGEFIND_FOLDER,
  partFolder,
  partsFor,
  requiredWords,
  wordsOf,
} from './words.ts';

export type Filters = Record<string, string>;

export interface Found {
  hits: Hit[];
  /** True when the first hit has the very name that was typed. */
  exact: boolean;
  more: boolean;
}

// Pagefind publishes no types for its browser script.
interface Result {
  id: string;
  data(): Promise<{ raw_url: string; content: string }>;
}
interface Index {
  mergeIndex(path: string): Promise<void>;
  search(term: string, options: object): Promise<{ results: Result[] }>;
}

const MAX_PARTS_TRIED = 3;

const loading = new Map<string, Promise<unknown>>();

/** Loads a thing once; a failure is forgotten, so that the next search tries again. */
function once<T>(key: string, load: () => Promise<T>): Promise<T> {
  const forget = (error: unknown): never => {
    loading.delete(key);
    throw error;
  };
  if (!loading.has(key)) loading.set(key, load().catch(forget));
  return loading.get(key) as Promise<T>;
}

function openPart(kind: Kind, part: number): Promise<Index> {
  const folder = partFolder(kind, part);
  return once(folder, async () => {
    const basePath = href(`/${PAGEFIND_FOLDER}/`);
    const pagefind = await import(/* @vite-ignore */ `${basePath}pagefind.js`);
    // Indexes merged into one instance are all searched together, so each part gets an instance of its own.
    const index = pagefind.createInstance({ basePath, noWorker: true });
    await index.init();
    await index.mergeIndex(href(`/${folder}/`));
    return index;
  });
}

/** Pagefind answers an unknown word with any word that starts it, which would show a look-alike as a match. */
function hasWords(content: string, words: string[]): boolean {
  return words.every((word) => content.includes(word.length > 3 ? word.replace(/(?:ies|e?s|ing|y)$/, '') : word));
}

async function searchPart(index: Index, kind: Kind, query: string, filters: Filters, limit: number): Promise<Found> {
  const sort = kind === 'servers' ? { standing: 'desc' } : {};
  const words = requiredWords(query);
  const [literal, loose, byWords] = await Promise.all([
    ...nameTokens(query).map((token) => index.search(`"${token}"`, { filters, sort })),
    index.search(words.join(' '), { filters }),
  ]);
  const named = new Set([literal, loose].flatMap((tier) => tier?.results ?? []).map(({ id }) => id));
  const ranked = [literal, loose, byWords].flatMap((tier) => tier?.results ?? []);
  const results = [...new Map(ranked.map((result) => [result.id, result])).values()];
  const loaded = await Promise.all(results.slice(0, limit).map(async ({ id, data }) => ({ id, ...(await data()) })));
  const matching = loaded.filter(({ id, content }) => named.has(id) || hasWords(content, words));
  const hits = matching.flatMap(({ raw_url }) => (JSON.parse(raw_url) as Hit | null) ?? []);
  return { hits, exact: named.size > 0, more: hits.length > 0 && results.length > limit };
}

/** The best servers or tools for a query: those with that very name, then those with its words. */
export async function find(kind: Kind, query: string, filters: Filters, limit: number): Promise<Found> {
  const layouts = await once<Layouts>(LAYOUTS_PATH, async () => (await fetch(href(LAYOUTS_PATH))).json());
  const words = wordsOf(query);
  // A tool is filed under its own words only, so a word that names its server leads to the wrong part.
  const tried = words.length === 0 ? 0 : kind === 'tools' ? MAX_PARTS_TRIED : 1;
  for (const part of partsFor(words, layouts[kind]).slice(0, tried)) {
    const found = await searchPart(await openPart(kind, part), kind, query, filters, limit);
    if (found.hits.length > 0) return found;
  }
  return { hits: [], exact: false, more: false };
}
