import type { Identity } from '../../model/audit.ts';
import { UNKNOWN } from './address.ts';
import { isGoBetween } from './bridges.ts';
import type { Identify } from './launcher.ts';

interface PackageLaunch {
  /** The package that is fetched. */
  fetched: Identity;
  /** The program and its arguments. Unless `namesProgram`, the first is the package itself. */
  operands: string[];
  namesProgram: boolean;
  otherRegistry: boolean;
}

function isOwnProgram(program: string, { name }: Identity): boolean {
  const spelt = (text: string): string => text.toLowerCase().replace(/[-_.]+/g, '-');
  return spelt(program.replace(/\.(?:exe|cmd)$/i, '')) === spelt(name.split('/').at(-1) ?? '');
}

/** What runs when a launcher such as npx or uvx fetches a package. */
export function launchedBy(
  { fetched, operands, namesProgram, otherRegistry }: PackageLaunch,
  identify: Identify,
): Identity {
  const [first = '', ...rest] = operands;
  const fromRegistry = fetched.kind === 'npm' || fetched.kind === 'pypi';
  const program = namesProgram ? first : fetched.name;
  if ((namesProgram || fromRegistry) && isGoBetween(program)) {
    const inner = program.includes('/') ? UNKNOWN : identify([program, ...rest]);
    return inner.kind === 'remote' && fetched.pinned !== undefined ? { ...inner, bridge: fetched } : inner;
  }
  if (!fromRegistry && fetched.kind !== 'github') return fetched;
  // The launcher runs any program on the path, whether or not the package provides it.
  const redirected = (fromRegistry && otherRegistry) || (namesProgram && !isOwnProgram(first, fetched));
  return redirected ? { ...fetched, redirected } : fetched;
}
