import { configure } from 'safe-stable-stringify';
import type { z } from 'zod';
import { InputError } from '../model/errors.ts';
import { isRecord, parseJsonText } from '../model/json.ts';
import { FORMAT_VERSION } from '../model/server.ts';

const LEADING_KEYS = ['formatVersion', 'id'];
const sortedJson = configure({ deterministic: true, circularValue: TypeError });

/** The one spelling of a catalog file: sorted keys, and a line for each field and for each item of a list. */
export function serialise(record: Record<string, unknown>): string {
  const keys = new Set([...LEADING_KEYS, ...Object.keys(record).sort()]);
  const fields = [...keys]
    .filter((key) => record[key] !== undefined)
    .map((key) => {
      const value = record[key];
      const items = Array.isArray(value) ? value.map((item) => `    ${sortedJson(item)}`) : [];
      return `  "${key}": ${items.length > 0 ? `[\n${items.join(',\n')}\n  ]` : sortedJson(value)}`;
    });
  return `{\n${fields.join(',\n')}\n}\n`;
}

function fieldName(path: PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').replace(/^\./, '') || 'the top level';
}

/** Reads a catalog file. An error names the file and the field. */
export function parseSaved<T>(text: string, file: string, schema: z.ZodType<T>): T {
  const value = parseJsonText(text, file);
  if (isRecord(value) && typeof value.formatVersion === 'number' && value.formatVersion > FORMAT_VERSION) {
    throw new InputError(
      `${file}: formatVersion is ${value.formatVersion}, but this release reads up to ${FORMAT_VERSION}. Upgrade mcp-risk.`,
    );
  }
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError(`${file}: ${fieldName(issue?.path ?? [])}: ${issue?.message}.`);
}
