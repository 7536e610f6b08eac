import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every page of a built site: its path from the base, and its HTML. */
export function pagesOf(out: string): { path: string; html: string }[] {
  return readdirSync(out, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html'))
    .sort()
    .map((file) => ({
      path: `/${file.replaceAll(sep, '/')}`.replace(/index\.html$/, ''),
      html: readFileSync(join(out, file), 'utf8'),
    }));
}
