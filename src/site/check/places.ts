import { CONFIG_FILES, type ConfigBase } from '../../audit/clients.ts';

const FOLDERS: Record<ConfigBase, string> = {
  project: 'PROJECT',
  home: '~',
  claude: '~',
  app: 'APP',
  xdg: '~/.config',
  codex: '~/.codex',
};

export const CONFIG_PLACES: { client: string; paths: string[] }[] = [
  ...new Set(CONFIG_FILES.map(({ client }) => client)),
].map((client) => ({
  client,
  paths: CONFIG_FILES.filter((file) => file.client === client).map(({ base, path }) => `${FOLDERS[base]}/${path}`),
}));
