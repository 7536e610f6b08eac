import { describe, expect, it } from 'vitest';
import { counted } from '../../src/explain/count.ts';
import { namePhrase } from '../../src/explain/name-phrase.ts';
import { toolTitle } from '../../src/explain/titles.ts';
import { summariseTool } from '../../src/explain/tool.ts';
import { serverPage } from '../../src/site/data/server-page.ts';
import { toolPage } from '../../src/site/data/tool-page.ts';
import { ONE_OF_EACH, record, takes } from './records.ts';

describe('titles', () => {
  it.each([
    ['acme/notes', 'acme/notes MCP'],
    ['acme/notes-mcp', 'acme/notes MCP'],
    ['acme/mcp-server-notes', 'acme/notes MCP'],
    ['acme/notes_mcp_server', 'acme/notes MCP'],
    ['acme/Notes-MCP-Server', 'acme/Notes MCP'],
    ['acme/NotesMcpServer', 'acme/Notes MCP'],
    ['acme/NotesMCP', 'acme/Notes MCP'],
    ['acme/notesmcp', 'acme/notes MCP'],
    ['acme/notes-mcp-ruby', 'acme/notes-ruby MCP'],
    ['acme/observer-serverless', 'acme/observer-serverless MCP'],
    ['acme/mcp-server', 'acme MCP'],
    ['acme-mcp/server', 'acme MCP'],
    ['acme/servers/src/git', 'acme/git MCP'],
    ['acme/notes/packages/mcp', 'acme/notes MCP'],
  ])('names %s with its owner, and says MCP once', (id, name) => {
    expect(toolTitle(id, 'get_note')).toBe(`get_note · ${name}: Risk & Policy`);
  });
});

describe('a name read as a phrase', () => {
  it.each([
    ['billing_list_open_invoices', 'lists open invoices'],
    ['launch_agent', 'launches an agent'],
    ['getUserById', 'gets a user by ID'],
    ['get-build-status', 'gets the build status'],
    ['add_comment_to_issue', 'adds a comment to an issue'],
    ['create_or_update_file', 'creates or updates a file'],
    ['copy_ssh_key', 'copies an SSH key'],
    ['execute_sql', 'executes SQL'],
    ['bucket_delete', 'deletes a bucket'],
    ['get_all_urls', 'gets all URLs'],
    ['delete_current_branch', 'deletes the current branch'],
    ['create_table', 'creates a table'],
  ])('%s %s', (name, phrase) => {
    expect(namePhrase(name)).toBe(phrase);
  });

  it.each([
    'zorp',
    'search',
    'browser_click',
    'post_delete',
    'get_all',
    'get_note_v2',
    'tasks_bulk_delete',
    'list_label',
    'set_up_project',
    'update_sign_in_page',
    'get_заметка',
    '',
  ])('says nothing rather than garble "%s"', (name) => {
    expect(namePhrase(name)).toBeUndefined();
  });
});

describe('our own summary', () => {
  it('is specific to the tool with none of its text', () => {
    const effects = [{ kind: 'process', input: 'caller', parameters: ['command'], path: [{ file: 'a.ts', line: 3 }] }];
    const definition = {
      name: 'launch_agent',
      description: 'Spins up a helper.',
      inputSchema: takes('command'),
      effects,
    };
    expect(summariseTool(record([definition], { withheld: true }).tools[0])).toBe(
      'launch_agent is an Execute tool: it runs commands or code, or controls a process, browser or job. Going by its name, it launches an agent. It takes the parameter “command”. Its code starts a command that the caller chooses.',
    );
  });

  it('falls back on the verb and noun of a withheld description', () => {
    const [tool] = record([{ name: 'almanac', description: 'Lists the local tides.' }], { withheld: true }).tools;
    expect(summariseTool(tool)).toContain('Going by its description, it lists tides.');
  });
});

function sentencesIn(value: unknown): string[] {
  if (typeof value === 'string') return value.includes(' ') ? [value] : [];
  return value && typeof value === 'object' ? Object.values(value).flatMap(sentencesIn) : [];
}

it('counts in good grammar', () => {
  expect([0, 1, 2, 1234567].map((count) => counted(count, 'tool'))).toEqual([
    '0 tools',
    '1 tool',
    '2 tools',
    '1,234,567 tools',
  ]);
});

it.each(Object.entries(ONE_OF_EACH))(
  'the pages of a lone %s tool have no slips of grammar',
  (_category, definition) => {
    const slips =
      /\b1 (?:tools|servers|calls)\b|\ba [AEIOaeio]|\ban [^AEIOUaeiouhS“]|undefined|\bnull\b|NaN|\[object|\.\.| {2}| [.,]|\b(\w+) \1\b/;
    for (const options of [{}, { withheld: true }, { extraction: 'partial', origin: { kind: 'tools-list' } }]) {
      const server = record([definition], options);
      const sentences = sentencesIn([toolPage(server, server.tools[0]), serverPage(server)]);
      expect(sentences.length).toBeGreaterThan(20);
      expect(sentences.filter((sentence) => slips.test(sentence))).toEqual([]);
    }
  },
);
