import type { ClientName } from '../model/audit.ts';

/** `app` is the system's folder for application settings, `codex` and `claude` are those clients' own. */
export type ConfigBase = 'project' | 'home' | 'app' | 'xdg' | 'codex' | 'claude';

export const CONFIG_FILES: { client: ClientName; base: ConfigBase; path: string }[] = [
  { client: 'Claude Desktop', base: 'app', path: 'Claude/claude_desktop_config.json' },
  { client: 'Claude Code', base: 'claude', path: '.claude.json' },
  { client: 'Claude Code', base: 'project', path: '.mcp.json' },
  { client: 'Cursor', base: 'home', path: '.cursor/mcp.json' },
  { client: 'Cursor', base: 'project', path: '.cursor/mcp.json' },
  { client: 'VS Code', base: 'app', path: 'Code/User/mcp.json' },
  { client: 'VS Code', base: 'app', path: 'Code/User/settings.json' },
  { client: 'VS Code', base: 'project', path: '.vscode/mcp.json' },
  { client: 'VS Code', base: 'project', path: '.vscode/settings.json' },
  { client: 'Codex', base: 'codex', path: 'config.toml' },
  { client: 'Codex', base: 'project', path: '.codex/config.toml' },
  { client: 'Gemini CLI', base: 'home', path: '.gemini/settings.json' },
  { client: 'Gemini CLI', base: 'project', path: '.gemini/settings.json' },
  { client: 'Windsurf', base: 'home', path: '.codeium/windsurf/mcp_config.json' },
  { client: 'Zed', base: 'xdg', path: 'zed/settings.json' },
  { client: 'Zed', base: 'app', path: 'Zed/settings.json' },
  { client: 'Zed', base: 'project', path: '.zed/settings.json' },
];

/** The client that keeps its config at this absolute path. */
export function clientOf(file: string): ClientName | undefined {
  const posix = file.replaceAll('\\', '/');
  return CONFIG_FILES.find(({ base, path }) => base !== 'codex' && posix.endsWith(`/${path}`))?.client;
}
