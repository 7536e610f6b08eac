import { repositoryIdentity, UNKNOWN } from './address.ts';
import { readOptions, valuesOf } from './command-line.ts';
import type { Launcher } from './launcher.ts';
import { folderIdentity, localIdentity } from './local.ts';
import { npmIdentity } from './npm.ts';

const SWITCHES =
  /^(?:-[uBOIsSAq]+|--(?:no-|experimental-|enable-|allow-|unstable|trace-|inspect)[\w-]*|--(?:watch|hot|bun|esm|quiet|silent|release|transpile-only))$/;
const VALUED = /^(?:-[rXWd]|--(?:require|import|loader|env-file|tsconfig|config|with))$/;

/** An interpreter runs its first operand. Code given inline, as with `node -e`, is unknown. */
export const interpreters: Launcher = {
  program: /^(?:node|nodejs|tsx|ts-node|bun|deno|pythonw?[\d.]*|py|ruby|php|fastmcp|mcp)$/,
  identify(args, identify, program) {
    if (program === 'bun' && args[0] === 'x') return identify(['bunx', ...args.slice(1)]);
    const rest = args[0] === 'run' ? args.slice(1) : args;
    const module = rest.indexOf('-m');
    if (module >= 0 && readOptions(rest.slice(0, module), SWITCHES, VALUED)?.operands.length === 0) {
      return identify(rest.slice(module + 1));
    }
    const [script = ''] = readOptions(rest, SWITCHES, VALUED)?.operands ?? [];
    if (script.startsWith('npm:')) return npmIdentity(script);
    return localIdentity(script.replace(/(\.py):\w+$/, '$1'));
  },
};

export const buildTools: Launcher = {
  program: /^(?:java|dotnet|cargo)$/,
  identify(args) {
    const start = args.findIndex((arg) => /^(?:-jar|--project|--manifest-path)(?:=|$)/.test(arg));
    const read = start < 0 ? undefined : readOptions(args.slice(start, start + 2), /^-/, /^-/);
    const path = (read && valuesOf(read, /^-/)[0]) ?? (args[0]?.endsWith('.dll') ? args[0] : '');
    return folderIdentity(path.replace(/[\\/](?:Cargo\.toml|[^\\/]+\.csproj)$/, ''));
  },
};

export const go: Launcher = {
  program: /^go$/,
  identify([subcommand, target = '']) {
    if (subcommand !== 'run') return UNKNOWN;
    const [, repository, ref] = /^github\.com\/([\w-]+\/[\w.-]+)[\w./-]*(?:@([\w.+-]+))?$/.exec(target) ?? [];
    if (!repository) return localIdentity(target);
    const identity = repositoryIdentity(repository, ref);
    // Go's checksum database keeps a version tag from moving.
    return { ...identity, pinned: identity.pinned || /^v\d+\.\d+\.\d+/.test(ref ?? '') };
  },
};
