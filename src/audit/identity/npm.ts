import type { Identity } from '../../model/audit.ts';
import { gitIdentity, UNKNOWN } from './address.ts';
import { readOptions, valuesOf } from './command-line.ts';
import type { Identify, Launcher } from './launcher.ts';
import { folderIdentity, isPath, localIdentity } from './local.ts';
import { launchedBy } from './package.ts';

const SWITCHES =
  /^(?:-[yqs]|--(?:yes|no|no-[\w-]+|quiet|silent|bun|offline|prefer-o(?:ff|n)line|ignore-[\w-]+|force|legacy-peer-deps|verbose))$/;
const VALUED = /^(?:-[pcC]|--(?:package|call|registry|userconfig|cache|prefix|dir|cwd|loglevel|node-options))$/;
const SPEC = /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@(.*))?$/s;
const EXACT_VERSION = /^[v=]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;

export function npmIdentity(spec: string): Identity {
  if (isPath(spec) || spec.startsWith('file:')) return localIdentity(spec.replace(/^file:/, ''));
  if (/^(?:github:)?[\w-]+\/[\w.-]+(?:#.*)?$/.test(spec))
    return gitIdentity(`https://github.com/${spec.replace(/^github:/, '')}`);
  if (/^(?:[a-z+]+:\/\/|git@github)/.test(spec)) return gitIdentity(spec);
  const [, name, version] = SPEC.exec(spec.replace(/^npm:/, '')) ?? [];
  if (!name || /\.(?:tgz|tar\.gz)$/.test(spec)) return UNKNOWN;
  // In `a@npm:b` and `a@github:o/r`, the first name is only a label.
  if (version && /^(?:\.|[\w+-]+[:/])|^\//.test(version)) return npmIdentity(version);
  if (version && !/^[\w.^~<>=|*+ -]{1,64}$/.test(version)) return { kind: 'npm', name, pinned: false };
  return { kind: 'npm', name, version: version || undefined, pinned: EXACT_VERSION.test(version ?? '') };
}

function runPackage(args: string[], identify: Identify): Identity {
  const read = readOptions(args, SWITCHES, VALUED);
  if (!read || valuesOf(read, /^(?:-c|--call)$/).length > 0) return UNKNOWN;
  const { operands } = read;
  const [first = ''] = operands;
  const [spec, ...others] = valuesOf(read, /^(?:-p|--package)$/);
  const fetched = others.length > 0 ? UNKNOWN : npmIdentity(spec ?? first);
  const otherRegistry = valuesOf(read, /registry$|^--userconfig$/).some(
    (source) => !/^https:\/\/registry\.npmjs\.org\/?$/.test(source),
  );
  return launchedBy({ fetched, operands, namesProgram: spec !== undefined, otherRegistry }, identify);
}

export const npx: Launcher = { program: /^(?:npx|bunx|pnpx)$/, identify: runPackage };

export const packageManagers: Launcher = {
  program: /^(?:npm|pnpm|yarn)$/,
  identify(args, identify, program) {
    const read = readOptions(args, SWITCHES, VALUED);
    if (!read) return UNKNOWN;
    const [subcommand = '', ...rest] = read.operands;
    const own = args.slice(0, args.length - read.operands.length);
    if ((program === 'npm' ? /^(?:exec|x)$/ : /^dlx$/).test(subcommand)) return runPackage([...own, ...rest], identify);
    const [folder] = valuesOf(read, /^(?:-C|--prefix|--dir|--cwd)$/);
    return folder ? folderIdentity(folder) : UNKNOWN;
  },
};
