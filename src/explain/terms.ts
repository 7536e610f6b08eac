const MAX_LISTED = 8;

/** `“a”, “b” and “c”`, cut short after a few. */
export function quoteTerms(terms: string[], limit = MAX_LISTED): string {
  const items = terms.slice(0, limit).map((term) => `“${term}”`);
  if (terms.length > limit) items.push(`${terms.length - limit} more`);
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** Picks the wording that agrees with the number of terms. */
export function agree(terms: string[], one: string, many: string): string {
  return terms.length === 1 ? one : many;
}
