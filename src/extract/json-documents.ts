import { InputError } from '../model/errors.ts';
import { parseJsonText } from '../model/json.ts';
import { withoutFence } from '../model/text.ts';

const HTTP_HEADERS = /^(?:HTTP\/[\d.]+ \d{3}.*\n(?:.+\n)*\n)+/;
const EVENT_STREAM = /^(?:data|event):/m;
// A string's closing quote is optional, so that one left open is passed once and not searched for again.
const STRUCTURE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|[[\]{}]/g;

/** Blanks out what `curl` saves around the JSON, and a Markdown fence. Line numbers stay as they were. */
function unwrap(text: string): string {
  const body = withoutFence(text.replace(HTTP_HEADERS, (headers) => headers.replace(/.+/g, '')));
  if (!EVENT_STREAM.test(body)) return body;
  return body.replace(/^(?:data:|(?:event|id|retry)?:.*)/gm, '');
}

function split(text: string): string[] {
  const documents: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(STRUCTURE)) {
    if (token === '{' || token === '[') depth += 1;
    else if ((token === '}' || token === ']') && --depth === 0) {
      documents.push(text.slice(start, index + 1));
      start = index + 1;
    }
  }
  // What is left is a document cut short, or comments that belong with the last one.
  const rest = text.slice(start);
  documents.push(depth > 0 ? rest : (documents.pop() ?? '') + rest);
  return documents;
}

/** The JSON values that follow one another in a file: one, one on each line, or the events of a stream. */
export function parseJsonDocuments(text: string, file: string): unknown[] {
  try {
    return [parseJsonText(text, file)];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  const body = unwrap(text);
  if (/^\s*</.test(body)) throw new InputError(`${file}: this is HTML or XML, not a tools/list result in JSON.`);
  let line = 1;
  return split(body).map((document, index) => {
    const value = parseJsonText(index > 0 ? document.replace(/^(\s*),/, '$1 ') : document, file, line);
    line += document.split('\n').length - 1;
    return value;
  });
}
