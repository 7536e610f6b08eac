export type WordSet = ReadonlySet<string>;

export function listOf(words: string): string[] {
  return words.trim().split(/\s+/);
}

export function setOf(words: string): WordSet {
  return new Set(listOf(words));
}

/** The plural of a noun, or the third person of a verb. */
export function withS(word: string): string {
  if (/(?:s|x|z|ch|sh|[dg]o|cho)$/.test(word)) return `${word}es`;
  return /[^aeiou]y$/.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

/** The words in the singular and the plural. */
export function nounsOf(words: string): WordSet {
  return new Set(listOf(words).flatMap((word) => [word, withS(word)]));
}

export function among(words: Iterable<string>, set: WordSet): string[] {
  const found: string[] = [];
  for (const word of words) if (set.has(word) && !found.includes(word)) found.push(word);
  return found;
}

export function anyOf(words: Iterable<string>, set: WordSet): boolean {
  for (const word of words) if (set.has(word)) return true;
  return false;
}
