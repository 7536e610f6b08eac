import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** A user's environment: without the settings and the programs that `npm run` adds for this checkout. */
function userEnvironment(): NodeJS.ProcessEnv {
  const fromNpm =
    /^(?:npm_(?:package_|lifecycle_|command|config_(?:local_prefix|prefix|global_prefix|loglevel))|NODE_ENV|VITEST)/;
  const kept = Object.entries(process.env).filter(([name]) => !fromNpm.test(name));
  const path = process.env.PATH?.split(':').filter((folder) => !folder.endsWith('node_modules/.bin'));
  return { ...Object.fromEntries(kept), PATH: path?.join(':'), NO_COLOR: '1' };
}

/** Rejects, with what the program printed, unless it succeeds. */
export function run(cwd: string, program: string, ...args: string[]): Promise<{ stdout: string; stderr: string }> {
  return promisify(execFile)(program, args, { cwd, env: userEnvironment(), maxBuffer: 2 ** 28 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
}

/** Starts a command that serves a site, and stops it after `visit`. Returns its messages. */
export async function whileServing(cwd: string, command: string[], visit: (url: string) => Promise<void>) {
  const child = spawn(command[0], command.slice(1), { cwd, env: userEnvironment(), detached: true });
  const closed = once(child, 'close');
  let output = '';
  const address = new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const url = /Serving .* at (http:\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
    closed.then(() => reject(new Error(`It ended without serving:\n${output}`)), reject);
  });
  try {
    await visit(await address);
  } finally {
    // To its whole group, as Ctrl-C would.
    if (child.pid && child.exitCode === null) process.kill(-child.pid, 'SIGINT');
    await closed;
  }
  return output;
}

/** Differs after any write below the folder, even of a file that was removed again. */
export function fingerprint(folder: string): string[] {
  const paths = ['.', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })];
  return paths.map((path) => `${path} ${lstatSync(join(folder, path)).mtimeMs}`).sort();
}
