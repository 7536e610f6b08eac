import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { CONFIG_FILES, type ConfigBase, clientOf } from '../audit/clients.ts';
import type { ClientName } from '../model/audit.ts';

export interface ConfigFile {
  file: string;
  client?: ClientName;
  /** False for a file that we found ourselves, which may hold other settings and no servers. */
  named: boolean;
}

function baseFolders(): Record<ConfigBase, string> {
  const { APPDATA, XDG_CONFIG_HOME, CODEX_HOME, CLAUDE_CONFIG_DIR } = process.env;
  const home = homedir();
  const xdg = XDG_CONFIG_HOME || join(home, '.config');
  const app: Partial<Record<NodeJS.Platform, string>> = {
    darwin: join(home, 'Library', 'Application Support'),
    win32: APPDATA || join(home, 'AppData', 'Roaming'),
  };
  return {
    project: '.',
    home,
    xdg,
    app: app[process.platform] ?? xdg,
    codex: CODEX_HOME || join(home, '.codex'),
    claude: CLAUDE_CONFIG_DIR || home,
  };
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function existingIn(folders: Partial<Record<ConfigBase, string>>): ConfigFile[] {
  return CONFIG_FILES.flatMap(({ client, base, path }) => {
    const file = folders[base] && join(folders[base], path);
    return file && existsSync(file) ? [{ file, client, named: false }] : [];
  });
}

/** The named files, and the project configs in named folders. With no paths: this user's and this folder's configs. */
export function findConfigFiles(paths: string[]): ConfigFile[] {
  const named = paths.flatMap((path) => {
    const inside = isFolder(path) ? existingIn({ project: path }) : [];
    return inside.length > 0 ? inside : [{ file: path, client: clientOf(resolve(path)), named: true }];
  });
  const found = paths.length > 0 ? named : existingIn(baseFolders());
  return [...new Map(found.map((config) => [resolve(config.file), config])).values()];
}
