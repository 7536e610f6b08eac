import { InputError } from '../model/errors.ts';
import type { Format } from './format.ts';

export const MAX_KEY_LENGTH = 100;

/** A likely key for a server, from its id or path. Every format accepts it. */
export function guessKey(idOrPath: string): string {
  const segments = idOrPath.split(/[\\/]/).filter((segment) => !/^(?:src|server|mcp|mcp-server|)$/i.test(segment));
  const key = (segments.at(-1) ?? '')
    .replace(/\.(?:json|[cm]?[jt]s|py|go|git)$/i, '')
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, MAX_KEY_LENGTH)
    .replace(/^-|-$/g, '');
  return key === '' || key === 'mcp' ? 'server' : key;
}

/** Refuses a key under which the rules would load and do nothing. */
export function checkKey(key: string, format: Format): void {
  if (key === '') throw new InputError('The server key is empty. Give the name that your config has for this server.');
  if (key.length > MAX_KEY_LENGTH) throw new InputError(`The server key is over ${MAX_KEY_LENGTH} characters long.`);
  if (/[\p{Cc}\p{Cf}\p{Surrogate}]|^\s|\s$/u.test(key)) {
    throw new InputError('The server key has an invisible character in it, or a space at one end.');
  }
  const problem = format.keyProblem?.(key);
  if (problem) {
    throw new InputError(
      `${format.label} cannot enforce rules under this key: ${problem}. ` +
        `Rename the server in your config, for example to "${guessKey(key)}".`,
    );
  }
}
