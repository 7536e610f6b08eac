import type { FormatName } from '../../model/decision.ts';

/** The one format that is in the page as built. */
export const DEFAULT_FORMAT: FormatName = 'policylayer';

// A browser may refuse storage. The panel then works, and forgets.

export function recall(name: string): string | null {
  try {
    return localStorage.getItem(`mcp-risk:${name}`);
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`mcp-risk:${name}`, value);
  } catch {}
}
