import { toolFacts, withholdText } from '../../src/extract/tool-facts.ts';
import type { ToolDefinition } from '../../src/model/definition.ts';
import { FORMAT_VERSION, type ServerFacts } from '../../src/model/server.ts';
import type { Traits } from '../../src/model/traits.ts';
import { assessForSaving } from '../../src/pipeline/catalog.ts';
import { writeInto } from '../../src/site/build/files.ts';
import { assessmentsFile, factsFile, settingsFile } from '../../src/store/layout.ts';

/** A server's tools, and whatever else differs from a fully read TypeScript server on GitHub. */
export type InventedServer = Partial<Omit<ServerFacts, 'tools' | 'traits'>> & {
  id: string;
  definitions: ToolDefinition[];
  traits?: Partial<Traits>;
  withheld?: boolean;
};

function factsOf({ id, definitions, traits, withheld, ...rest }: InventedServer): ServerFacts {
  const [owner, repository, ...folders] = id.split('/');
  const path = folders.join('/') || undefined;
  const tools = toolFacts(definitions);
  return {
    formatVersion: FORMAT_VERSION,
    id,
    extractorVersion: 'invented',
    aliases: [],
    origin: {
      kind: 'github',
      repository: `${owner}/${repository}`,
      path,
      commit: 'a1'.repeat(20),
      date: '2026-03-02',
      archived: false,
      fork: false,
    },
    extraction: 'complete',
    gaps: [],
    skipped: [],
    packageLinks: [],
    changes: [],
    ...rest,
    traits: {
      language: 'typescript',
      transports: [{ kind: 'stdio', location: { file: 'src/index.ts', line: 120 } }],
      credentials: [],
      packages: [],
      licence: { id: 'MIT' },
      ...traits,
    },
    tools: withheld ? tools.map(withholdText) : tools,
  };
}

/** Adds or replaces records, classified, with no crawl. For tests and benchmarks. */
export function writeInventedCatalog(catalog: string, servers: Iterable<InventedServer>): void {
  const asText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
  writeInto(catalog, settingsFile(''), asText({ formatVersion: FORMAT_VERSION, text: 'kept' }));
  for (const server of servers) {
    const facts = factsOf(server);
    const text = asText(facts);
    writeInto(catalog, factsFile('', facts.id), text);
    writeInto(catalog, assessmentsFile('', facts.id), asText(assessForSaving(facts, text)));
  }
}
