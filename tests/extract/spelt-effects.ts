import { extractFiles } from './source.ts';

/** An effect in a few words: `process argument git log shell unquoted (ref)`. */
export function spelt({ kind, input, verb, shell, unquoted, parameters }: any): string {
  return [kind, input, verb, shell && 'shell', unquoted && 'unquoted', parameters && `(${parameters})`]
    .filter(Boolean)
    .join(' ');
}

/** Each tool's effects, and then its walk unless that is complete. */
export async function effectsIn(files: Record<string, string>) {
  const { definitions } = await extractFiles(files);
  return Object.fromEntries(
    definitions.map(({ name, effects, walk }) => [
      name,
      [...effects.map(spelt).sort(), ...(walk === 'complete' ? [] : [walk])],
    ]),
  );
}
