import type { ToolDefinition } from '../../src/model/definition.ts';

// Every server here is invented.

export const SERVERS = {
  /** TypeScript, 5 tools, with a verified npm package, changes and a toxic flow. */
  tmux: 'alder-labs/tmux-mcp',
  /** Its namesake: Python, 3 tools, text withheld. */
  namesake: 'Birchwork/tmux-mcp',
  hostile: 'nettle/<img src=x onerror=alert(1)>{1+1}\u202e',
  /** A package in a monorepo: every category, a 100-character tool name, and names that differ only in spelling. */
  monorepo: 'cedar-co/toolbox/packages/ledger',
  partial: 'dogwood/greenhouse-mcp',
  runtime: 'elm-street/relay-proxy',
  renamed: 'fir-tree/notes-server',
};
export const OLD_ID = 'fir-tree/jotter';
export const PACKAGE_NAME = '@alder/panes';
export const LONG_TOOL = `get_${'quarterly'.repeat(10)}_total`;
export const HOSTILE_TEXT =
  '</script><script>alert(1)</script><img src=x onerror=alert(1)> {1+1} [x](javascript:alert(1)) "\'`\u202egnp.exe';
export const HOSTILE_TOOLS = [
  '<img src=x onerror=alert(1)>',
  '</script>{1+1}',
  '../../escape',
  'javascript:alert(1)',
  'open\u202egnp.exe',
  '__proto__',
];

const at = (line: number, file = 'src/index.ts') => ({ file, line });

function tool(
  name: string,
  description: string | undefined,
  parameters: string[] = [],
  rest: Partial<ToolDefinition> = {},
): ToolDefinition {
  const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: 'string' }]));
  const inputSchema = { type: 'object', properties, required: parameters.slice(0, 1) };
  const line = 10 + name.length;
  return {
    name,
    description,
    inputSchema,
    annotations: {},
    location: at(line),
    handler: at(line + 4),
    effects: [],
    walk: 'complete',
    ...rest,
  };
}

const npmPackage = { registry: 'npm', name: PACKAGE_NAME, location: at(2, 'package.json') };

/** Each server's tools, and whatever else differs from a complete TypeScript server on GitHub. */
export const SITE_SERVERS: any[] = [
  {
    id: SERVERS.tmux,
    definitions: [
      tool('list_sessions', 'List the open terminal sessions.', [], {
        annotations: { readOnlyHint: true },
        effects: [{ kind: 'process', input: 'fixed', verb: 'tmux list-sessions', path: [at(31)] }],
      }),
      tool('read_pane', 'Read the text that a terminal pane shows.', ['pane']),
      tool('launch_agent', 'Run a shell command in a new pane.', ['command', 'folder'], {
        effects: [
          {
            kind: 'process',
            input: 'caller',
            shell: true,
            parameters: ['command'],
            path: [at(44), at(9, 'src/run.ts')],
          },
        ],
      }),
      tool('kill_session', 'Permanently delete a session and its panes.', ['session']),
      tool('fetch_url', 'Fetch a web page and return its text.', ['url'], {
        effects: [{ kind: 'network', input: 'caller', verb: 'GET', parameters: ['url'], path: [at(70)] }],
      }),
    ],
    traits: { packages: [npmPackage], credentials: [{ name: 'PANES_TOKEN', location: at(5) }] },
    packageLinks: [{ registry: 'npm', name: PACKAGE_NAME, status: 'mutual' }],
    changes: [
      {
        kind: 'riskier',
        tool: 'launch_agent',
        date: '2026-03-02',
        commit: 'a1'.repeat(20),
        from: 'medium',
        to: 'high',
      },
      { kind: 'added', tool: 'fetch_url', date: '2026-03-02', commit: 'a1'.repeat(20), to: 'low' },
      { kind: 'removed', tool: 'split_pane', date: '2026-02-10', commit: 'b2'.repeat(20), from: 'medium' },
    ],
  },
  {
    id: SERVERS.namesake,
    withheld: true,
    definitions: [
      tool('tmux_read_pane', 'Capture the contents of a pane.', ['target']),
      tool('tmux_send_keys', 'Type keys into a pane.', ['target', 'keys']),
      tool('tmux_rename_window', 'Give a window a new name.', ['target', 'name']),
    ],
    traits: {
      language: 'python',
      packages: [npmPackage, { registry: 'pypi', name: 'birch-terminal', location: at(2, 'pyproject.toml') }],
    },
    packageLinks: [{ registry: 'npm', name: PACKAGE_NAME, status: 'other-repository' }],
  },
  {
    id: SERVERS.hostile,
    definitions: HOSTILE_TOOLS.map((name) =>
      tool(name, `Get a note. ${HOSTILE_TEXT}`, [], {
        inputSchema: {
          properties: { [HOSTILE_TEXT]: { type: 'string', description: HOSTILE_TEXT, enum: [HOSTILE_TEXT] } },
        },
        location: at(1, 'src/"><img src=x onerror=alert(1)>.ts'),
      }),
    ),
    origin: { kind: 'local' },
    traits: { packages: [{ ...npmPackage, name: '<b>nettle</b>' }] },
    changes: [{ kind: 'added', tool: `${HOSTILE_TEXT}\u0000\uffff]]>`, date: '2026-01-05' }],
  },
  {
    id: SERVERS.monorepo,
    definitions: [
      tool(LONG_TOOL, 'Get the total for a quarter.', ['quarter']),
      ...['get_entry', 'get-entry', 'Get_Entry', 'get.entry'].map((name) =>
        tool(name, 'Get one ledger entry.', ['id']),
      ),
      tool('create_entry', 'Create a ledger entry.', ['memo']),
      tool('run_query', 'Execute any SQL statement.', ['sql']),
      tool('delete_account', 'Delete an account for good.', ['id']),
      tool('transfer_funds', 'Transfer money to another account.', ['amount', 'recipient']),
      tool('zorp', undefined, [], { walk: 'no-handler', handler: undefined }),
    ],
    traits: { language: 'go', transports: [{ kind: 'http', location: at(90) }], httpAuth: { status: 'none-found' } },
  },
  {
    id: SERVERS.partial,
    extraction: 'partial',
    gaps: [{ reason: 'unresolved', location: at(52) }],
    definitions: [tool('get_humidity', 'Get the humidity of a bed.', ['bed'], { walk: 'truncated' })],
  },
  { id: SERVERS.runtime, extraction: 'runtime', gaps: [{ reason: 'dynamic', location: at(18) }], definitions: [] },
  {
    id: SERVERS.renamed,
    aliases: [OLD_ID],
    definitions: [tool('search_notes', 'Search the notes by title.', ['query'])],
  },
];
