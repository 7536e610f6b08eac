import { createHash } from 'node:crypto';
import type { ToolDefinition } from '../model/definition.ts';
import type { Effect } from '../model/effect.ts';
import type { Tool } from '../model/tool.ts';

/** One spelling for equal values, whatever the order of their keys. It uses no recursion: a schema can be very deep. */
function canonical(root: unknown): string {
  let text = '';
  const queue = [root];
  const seen = new Set<unknown>();
  const maxValues = 5_000_000;
  for (const value of queue) {
    if (typeof value !== 'object' || value === null) text += `${JSON.stringify(value)},`;
    // A schema resolved from source may share objects or loop; past the limit each is spelt out only once.
    else if (queue.length > maxValues && seen.has(value)) text += '^';
    else {
      seen.add(value);
      const record = value as Record<string, unknown>;
      const keys = Array.isArray(value)
        ? Object.keys(value)
        : Object.keys(value)
            .filter((key) => record[key] !== undefined)
            .sort();
      text += Array.isArray(value) ? `[${keys.length}]` : JSON.stringify(keys);
      for (const key of keys) queue.push(record[key]);
    }
  }
  return text;
}

function hash(text: string, length: number): string {
  return createHash('sha256').update(text).digest('hex').slice(0, length);
}

/** What an effect does, apart from where the code stands. */
export function effectKey({ kind, input, verb, shell, unquoted, parameters = [] }: Effect): string {
  return JSON.stringify([kind, input, verb, shell === true, unquoted === true, parameters.toSorted()]);
}

/** The text and the schemas of a definition, each in one spelling. */
export function spell(definition: ToolDefinition): { description: string; schema: string; hints: string } {
  return {
    description: JSON.stringify([definition.title, definition.description]),
    schema: canonical([definition.inputSchema, definition.outputSchema]),
    hints: canonical(definition.annotations),
  };
}

export function fingerprintOf(
  name: string,
  spellings: ReturnType<typeof spell>[],
  effects: Effect[],
): Pick<Tool, 'fingerprint' | 'digests'> {
  const whole = spellings.map(({ description, schema, hints }) => `${description}\n${schema}\n${hints}`).sort();
  const code = [...new Set(effects.map(effectKey))].sort();
  const digest = (part: 'description' | 'schema'): string =>
    hash(
      spellings
        .map((each) => each[part])
        .sort()
        .join('\n'),
      8,
    );
  return {
    fingerprint: hash([JSON.stringify(name), ...whole, ...code].join('\n'), 32),
    digests: { description: digest('description'), schema: digest('schema') },
  };
}
