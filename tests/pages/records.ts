import { assessServer } from '../../src/classify/index.ts';
import { toolFacts, withholdText } from '../../src/extract/tool-facts.ts';
import { noTraits } from '../../src/model/traits.ts';

export const COMMIT = 'c0ffee'.padEnd(40, '1');
export const ORIGIN = { kind: 'github', repository: 'acme/notes-mcp', commit: COMMIT, date: '2026-02-03' };

/** A catalog record of invented tools, classified for real. A tool is a name, or part of a definition. */
export function record(definitions: any[], { withheld = false, overrides = [], ...rest }: any = {}): any {
  const tools = toolFacts(
    definitions.map((definition) => ({
      annotations: {},
      effects: [],
      walk: 'complete',
      location: { file: 'src/tools.ts', line: 7 },
      ...(typeof definition === 'string' ? { name: definition } : definition),
    })),
  );
  const facts = {
    id: 'acme/notes-mcp',
    aliases: [],
    origin: ORIGIN,
    extraction: 'complete',
    gaps: [],
    skipped: [],
    traits: noTraits(),
    packageLinks: [],
    changes: [],
    tools: withheld ? tools.map(withholdText) : tools,
    ...rest,
  };
  return { ...facts, ...assessServer(facts, overrides) };
}

export function takes(...names: string[]) {
  return {
    type: 'object',
    properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
    required: names,
  };
}

export const ONE_OF_EACH = {
  read: { name: 'list_notes', description: 'List the titles of the notes.' },
  write: { name: 'create_note', description: 'Create a note.', inputSchema: takes('title') },
  execute: { name: 'run_command', description: 'Run a shell command.', inputSchema: takes('command') },
  destructive: { name: 'delete_note', description: 'Delete a note for good.', inputSchema: takes('id') },
  financial: { name: 'transfer_funds', description: 'Transfer money.', inputSchema: takes('amount', 'recipient') },
  unknown: { name: 'zorp' },
};
