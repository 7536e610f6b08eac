/** Looks for one kind of fault in a string that a model would see. */
export interface Check {
  id: string;
  /** Returns the words that show the fault. `toolNames` are the tools of the same server. */
  find(text: string, toolNames: ReadonlySet<string>): string | undefined;
}

const MAX_QUOTE = 240;

/** The sentence around a match, cut to a readable length. */
export function quoteAround(text: string, index: number, length: number): string {
  const before =
    text
      .slice(Math.max(0, index - 80), index)
      .split(/[.!?]\s|\n/)
      .at(-1) ?? '';
  const ended = /[.!?]/.test(text[index + length - 1] ?? '');
  const after = ended ? '' : (text.slice(index + length, index + length + 120).split(/(?<=[.!?])\s|\n/)[0] ?? '');
  return `${before}${text.slice(index, index + length)}${after}`.trim().slice(0, MAX_QUOTE);
}

/** The text as a model reads it: tag characters decoded, look-alike forms folded, invisible characters gone. */
export function unmasked(text: string): string {
  if (!/[^\t\n -~]/.test(text)) return text;
  return text
    .replace(/[\u{E0020}-\u{E007E}]/gu, (tag) => String.fromCodePoint((tag.codePointAt(0) ?? 0) - 0xe0000))
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .replaceAll('’', "'");
}

/** A case-blind expression in which a space stands for any short run of white space. */
export function pattern(parts: TemplateStringsArray, ...values: string[]): RegExp {
  const source = String.raw(parts, ...values).replace(/\[[^\]]*\]| /g, (piece) =>
    piece === ' ' ? String.raw`(?:\s{1,8})` : piece,
  );
  return new RegExp(source, 'gi');
}

const SHORTEST_ORDER = 6;
const MAX_SENTENCES = 3;

/** The sentences with a match that `counts`, in order. `counts` also gets the few characters before the match. */
export function findSentences(
  original: string,
  patterns: RegExp[],
  counts: (match: RegExpExecArray, before: string) => boolean,
): string | undefined {
  if (original.length < SHORTEST_ORDER || /^[\w.:/#$-]*$/.test(original)) return undefined;
  const text = unmasked(original);
  const matches: RegExpExecArray[] = [];
  for (const expression of patterns) {
    expression.lastIndex = 0;
    for (let match = expression.exec(text); match; match = expression.exec(text)) {
      if (!counts(match, text.slice(Math.max(0, match.index - 14), match.index))) continue;
      matches.push(match);
      break;
    }
  }
  if (matches.length === 0) return undefined;
  const quotes = matches
    .sort((a, b) => a.index - b.index)
    .map((match) => quoteAround(text, match.index, match[0].length));
  return [...new Set(quotes)].slice(0, MAX_SENTENCES).join(' … ');
}
