import type { Frame } from '../resolve/resolver.ts';
import type { Reading } from './sinks/reading.ts';

/** Records what happened, and so sees the caller's arguments without acting on them. */
const RECORDING = /^(?:log|logs|logger|logging|audit|telemetry|analytics|metrics|usage|cache|cached|caching)$/;
const PREPARING =
  /^(?:init|initialize|initialise|ensure|setup|bootstrap|migrate|migrations?|config|configuration|settings|connect|connection|client|auth|authenticate|credentials?|tokens?|instance|db|cleanup|prune|rotate)$/;

function wordsOf(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/);
}

/**
 * True for an effect of logging, caching or start-up rather than of the tool. The names of the functions on the way
 * say so, unless the tool's own name has the same word: saving settings is the job of `save_settings`.
 */
export function isHousekeeping(reading: Reading, carriesInput: boolean, frames: Frame[], tool: string): boolean {
  if (reading.input === 'caller' || reading.kind === 'secrets') return false;
  const own = wordsOf(tool).map((word) => word.slice(0, 4));
  return frames.some(({ callee }) => {
    const { name = '', role } = callee?.node ?? {};
    const has = (pattern: RegExp, text: string): boolean =>
      wordsOf(text).some((word) => pattern.test(word) && !own.includes(word.slice(0, 4)));
    const staysLocal = reading.kind !== 'process' && reading.kind !== 'network' && reading.kind !== 'eval';
    if (has(RECORDING, `${name} ${callee?.owner?.node.name ?? ''}`) && (staysLocal || !carriesInput)) return true;
    return !carriesInput && (role === 'constructor' || has(PREPARING, name));
  });
}
