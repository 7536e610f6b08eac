import { split } from 'change-case';

// The indexer and the browser both use this file, so that they agree on words and on which part of an index holds them.

export type Kind = 'servers' | 'tools';

/** How an index is split. */
export interface Layout {
  parts: number;
  /** The prefixes that too many names have for one part to hold them all. */
  crowded: string[];
}

export type Layouts = Record<Kind, Layout>;

export const LAYOUTS_PATH = '/search/parts.json';
export const PAGEFIND_FOLDER = 'pagefind';
const MAX_TEXT = 300;
const PREFIX = 3;
const FILLER = new Set(['mcp', 'server', 'servers']);
// Nearly every part holds names with these words, so filing names under them would only repeat the catalog.
const EVERYWHERE = new Set([...FILLER, 'get', 'list', 'create', 'update', 'set', 'add', 'by', 'to', 'src', 'packages']);

/** `readPane`, `read_pane` and `Read pane` all give `read` and `pane`. */
export function wordsOf(text: string): string[] {
  const folded = text.slice(0, MAX_TEXT).normalize('NFKD').replace(/\p{M}/gu, '').normalize('NFC');
  return split(folded).map((word) => word.toLowerCase());
}

/** The words of a name, and also those that a reader who ignores its case would type: `GitHub` gives `github` too. */
export function spellingsOf(name: string): string[] {
  return [...new Set([...wordsOf(name), ...wordsOf(name.toLowerCase())])];
}

function without(unwanted: Set<string>, words: string[]): string[] {
  const rest = words.filter((word) => !unwanted.has(word));
  return rest.length > 0 ? rest : words;
}

/** The words that a result must have. People add "MCP server" to a name that lacks it. */
export function requiredWords(query: string): string[] {
  return without(FILLER, wordsOf(query));
}

// FNV-1a: the browser's own digests are asynchronous, and missing on plain HTTP.
function hash(text: string): number {
  return [...text].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 0x01000193), 0x811c9dc5) >>> 0;
}

/** Two words that stand for a whole name: as spelt, and ignoring punctuation and "MCP server". Closest first. */
export function nameTokens(name: string): [string, string] {
  const literal = name.trim().toLowerCase();
  const core = requiredWords(literal).join('').slice(0, 40);
  return [`${core}x${hash(literal) % 100_000}`, `${core}x`];
}

/** The starts of the words that can lead to a name, most telling first. */
export function prefixesOf(words: string[]): string[] {
  const isShort = (word: string): number => Number(word.length < PREFIX);
  const telling = without(EVERYWHERE, words)
    .toReversed()
    .sort((a, b) => isShort(a) - isShort(b));
  return [...new Set(telling.map((word) => word.slice(0, PREFIX)))];
}

/**
 * The keys for these words, best first. Every name is filed under its `sure` keys: its uncrowded prefixes, or else
 * the whole name. A `crowded` key holds only a sample of the names that have it.
 */
export function keysFor(words: string[], layout: Layout): { sure: string[]; crowded: string[] } {
  const prefixes = prefixesOf(words);
  const crowded = prefixes.filter((prefix) => layout.crowded.includes(prefix));
  const sure = prefixes.filter((prefix) => !crowded.includes(prefix));
  return { sure: sure.length > 0 ? sure : [without(FILLER, words).join('')], crowded };
}

export function partOf(key: string, { parts }: Layout): number {
  return (hash(key) >>> 8) % parts;
}

/** The parts that a query should try, in turn. */
export function partsFor(words: string[], layout: Layout): number[] {
  const { sure, crowded } = keysFor(words, layout);
  return [...new Set([...sure, ...crowded].map((key) => partOf(key, layout)))];
}

export function partFolder(kind: Kind, part: number): string {
  return `${PAGEFIND_FOLDER}/${kind}-${part}`;
}
