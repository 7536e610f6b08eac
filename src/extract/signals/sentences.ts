const MAX_CHARACTERS = 2000;

// From here on a docstring describes its inputs, outputs and neighbours, not what the tool does.
const APPENDIX =
  /(?:^|\n|(?<=[.!?] ))[ \t#*]*(?:args|arguments|parameters|params|inputs?|returns?|raises|examples?|example usage|see also|related tools|error responses|responses|next steps)\**[ \t]*(?::|\n)|\n\s*(?::param|@param)|<examples?>|```/i;
const LABEL = /^(?:[^\p{L}[(<]*(?:\[[^\]\n]{0,60}\]|\([^)\n]{0,30}\)|<[\w-]{1,30}>|[\w ]{1,24} \|(?= )))+/u;
// "Only" is a function word and is dropped, so the phrases that it restricts become one word first.
const READ_ONLY = /\bread[ _]?only\b|\bonly (?:\w+ ){0,2}select\b|\bselect(?: \w+)?[ -]only\b/gi;
const URL_OR_TAG = /\bhttps?:\/\/\S+|<\/?[\w-]{1,30}>/g;
const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?;](?:\s+|$)|[。！？；]|\n\s*\n|\n\s*(?:[-*•]|\d+[.)])\s+|\n\s*(?=\p{Lu}\p{Ll}+[ :])/u;
const TOKEN = /[\p{L}\p{M}\d]+(?:[_'-][\p{L}\p{M}\d]+)*|[,/&+:()—–]|(?<= )-(?= )/gu;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

let segmenter: Intl.Segmenter | undefined;

function segments(token: string): string[] {
  segmenter ??= new Intl.Segmenter('und', { granularity: 'word' });
  return Array.from(segmenter.segment(token), ({ segment }) => segment);
}

/** Lower-case words and the punctuation that separates clauses. */
export function tokensOf(text: string): string[] {
  const tokens = text.toLowerCase().match(TOKEN) ?? [];
  return UNSPACED.test(text) ? tokens.flatMap((token) => (UNSPACED.test(token) ? segments(token) : token)) : tokens;
}

/** The sentences in which a description says what the tool does, as tokens. */
export function sentencesOf(description: string): string[][] {
  const text = description
    .slice(0, MAX_CHARACTERS)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('’', "'")
    .replace(READ_ONLY, 'read-only')
    .replace(/\bone or (?:more|many|multiple|several)\b/gi, 'several')
    .trim()
    .replace(LABEL, (label, _offset, whole: string) => (label.length < whole.length ? '' : label));
  const appendix = text.search(APPENDIX);
  return (appendix > 0 ? text.slice(0, appendix) : text)
    .replace(URL_OR_TAG, ' ')
    .split(SENTENCE_END)
    .map(tokensOf)
    .filter((tokens) => tokens.length > 0);
}
