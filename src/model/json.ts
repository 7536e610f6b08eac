import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './errors.ts';

export const MAX_JSON_DEPTH = 200;

const CAUSES: Record<string, string> = {
  PropertyNameExpected: 'a name in double quotes is missing',
  ValueExpected: 'a value is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  CloseBraceExpected: 'a closing brace is missing',
  CloseBracketExpected: 'a closing bracket is missing',
  EndOfFileExpected: 'more text follows the end of the JSON',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a string is never closed',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
  InvalidCharacter: 'a string holds a tab or control character',
  InvalidSymbol: 'text stands outside straight double quotes',
};

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_JSON_DEPTH || Object.values(value).some((child) => isTooDeep(child, depth + 1));
}

function tooDeep(file: string): InputError {
  return new InputError(`${file}: the JSON is nested more than ${MAX_JSON_DEPTH} levels deep.`);
}

/** Builds the value itself, because the parser's own builder loses a key named `__proto__`. */
function parseWithComments(text: string, file: string, firstLine: number): unknown {
  const result: unknown[] = [];
  const parents: object[] = [result];
  let key = '';
  const add = (value: unknown): void => {
    const parent = parents.at(-1);
    if (Array.isArray(parent)) parent.push(value);
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const open = (container: object): void => {
    if (parents.length > MAX_JSON_DEPTH) throw tooDeep(file);
    add(container);
    parents.push(container);
  };
  const close = (): void => void parents.pop();
  visit(
    text,
    {
      onObjectBegin: () => open({}),
      onArrayBegin: () => open([]),
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: add,
      onObjectProperty: (name) => {
        key = name;
      },
      onError: (code, offset, length, line, column) => {
        const name = printParseErrorCode(code);
        const atEnd = length === 0 || (name === 'UnexpectedEndOfString' && !text.slice(offset + length).trim());
        const cause = atEnd
          ? 'the file ends too early, so it may be cut off'
          : (CAUSES[name] ?? 'a value is malformed');
        throw new InputError(`${file}: not valid JSON at line ${line + firstLine}, column ${column + 1}: ${cause}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return result[0];
}

/** JSON that may hold comments and trailing commas. An error never quotes the text, which may hold secrets. */
export function parseJsonText(text: string, file: string, firstLine = 1): unknown {
  const body = text.replace(/^\ufeff/, '');
  if (!body.trim()) throw new InputError(`${file}: the file is empty.`);
  let value: unknown;
  try {
    value = JSON.parse(body);
  } catch {
    return parseWithComments(body, file, firstLine);
  }
  if (isTooDeep(value)) throw tooDeep(file);
  return value;
}
