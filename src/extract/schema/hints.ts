import { camelCase } from 'change-case';
import { optionsOf, type Value } from '../resolve/value.ts';

const HINTS = ['readOnlyHint', 'destructiveHint', 'idempotentHint', 'openWorldHint'];

function fieldsOf(value: Value): [string, Value][] {
  if (value.kind === 'record') return [...value.fields];
  return value.kind === 'call' ? [...value.args.named, ...(value.fields ?? [])] : [];
}

/** The author's hints, in any SDK's spelling. One that depends on configuration is left out. */
export function hintsOf(annotations: Value | undefined): Record<string, boolean> {
  const answers = new Map<string, Set<unknown>>();
  for (const [key, value] of annotations ? optionsOf(annotations).flatMap(fieldsOf) : []) {
    const hint = HINTS.find((name) => name === camelCase(key) || name === `${camelCase(key)}Hint`);
    if (hint)
      answers.set(hint, (answers.get(hint) ?? new Set()).add(value.kind === 'literal' ? value.value : undefined));
  }
  return Object.fromEntries(
    [...answers].flatMap(([hint, [only, ...others]]) =>
      typeof only === 'boolean' && others.length === 0 ? [[hint, only]] : [],
    ),
  );
}
