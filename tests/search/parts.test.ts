import { expect, it } from 'vitest';
import { syntheticServers } from '../../scripts/bench/synthetic-servers.ts';
import { layoutsOf } from '../../src/site/search/layout.ts';
import { nameIn } from '../../src/site/search/query.ts';
import { indexParts } from '../../src/site/search/records.ts';
import { partFolder, partsFor, wordsOf } from '../../src/site/search/words.ts';

const AWKWARD = ['get', 'list_db', 'getGitHubPR', 'S3.putObject', 'créer_dossier', '读取文件', '!!!', 'a'];

const summaryOf = (id, names, packages = []): any => ({
  id,
  aliases: [],
  extraction: 'complete',
  grade: { letter: 'A' },
  packageLinks: [],
  traits: { packages },
  tools: names.map((name) => ({ name, category: 'read', risk: 'low', findings: [] })),
});

const servers = [
  summaryOf('OwnerName/MCP-Server', AWKWARD),
  ...[...syntheticServers(9000)].map(({ id, definitions, traits }) =>
    summaryOf(
      id,
      definitions.map(({ name }) => name),
      traits.packages,
    ),
  ),
  ...Array.from({ length: 9000 }, (_, index) => summaryOf(`filler${index}/${index.toString(36)}-mcp`, [])),
];
const layouts = layoutsOf(servers);
const parts = indexParts(servers);
const held = new Map(
  parts.map(({ folder, records }) => [
    folder,
    new Set(records.map(({ url }) => JSON.parse(url)).map((hit) => `${hit?.server} ${hit?.tool}`)),
  ]),
);
const firstPartTried = (kind, query) => held.get(partFolder(kind, partsFor(wordsOf(query), layouts[kind])[0]));

it('splits a large catalog, and the first part that a query tries holds what it names', () => {
  expect(layouts).toMatchObject({ servers: { parts: 4 }, tools: { parts: 4 } });
  const missed = servers.flatMap(({ id, tools, traits }) => [
    ...[id, id.toLowerCase(), id.split('/')[1], ...traits.packages.map(({ name }) => name)].filter(
      (query) => !firstPartTried('servers', query).has(`${id} undefined`),
    ),
    ...tools.flatMap(({ name }) =>
      [name, name.toLowerCase(), wordsOf(name).join(' '), ...wordsOf(name)].filter(
        (query) => !firstPartTried('tools', query).has(`${id} ${name}`),
      ),
    ),
  ]);
  // Words that most names have are found in whichever names share their part.
  expect(
    [...new Set(missed)].filter((query) => !['get', 'list', 'create', 'update', 'set', 'add'].includes(query)),
  ).toEqual([]);
});

it('keeps parts small when most names share a word, and still finds each name', () => {
  const own = Array.from({ length: 16_000 }, (_, index) => `read_file_${[...index.toString(36)].reverse().join('')}`);
  const names = [...own, 'read_file', 'fileRead'];
  const crowd = [summaryOf('a/b', names)];
  const { tools: layout } = layoutsOf(crowd);
  const tools = indexParts(crowd).filter(({ folder }) => folder.includes('tools'));
  const holds = tools.map(({ records }) => new Set(records.map(({ url }) => JSON.parse(url)?.tool)));
  const firstTried = (query) => holds[partsFor(wordsOf(query), layout)[0]];
  expect(layout.crowded).toEqual(['fil', 'rea']);
  expect(Math.max(...holds.map(({ size }) => size))).toBeLessThan(names.length / 2);
  expect(names.filter((name) => !firstTried(name).has(name))).toEqual([]);
  expect(firstTried('fileread').has('fileRead')).toBe(true);
  // The word alone finds a sample.
  expect(partsFor(['file'], layout).some((part) => holds[part].has(own[0]))).toBe(true);
});

it('changes only the parts that hold a changed tool', () => {
  const changed = indexParts([summaryOf('OwnerName/MCP-Server', [...AWKWARD, 'get_weather']), ...servers.slice(1)]);
  const differing = changed.filter((part, index) => JSON.stringify(part) !== JSON.stringify(parts[index]));
  expect(differing.filter(({ folder }) => folder.includes('tools'))).toHaveLength(1);
});

it.each([
  ['https://github.com/a/b/tree/main/src/c', 'a/b/src/c'],
  ['github.com/a/b?tab=readme#top', 'a/b'],
  ['https://www.npmjs.com/package/@a/b', '@a/b'],
  ['npx -y @a/b@1.2.3 /home', '@a/b'],
  ['uvx mcp-server-b', 'mcp-server-b'],
  ['c# tools', 'c# tools'],
])('finds the name in %s', (typed, name) => {
  expect(nameIn(typed)).toBe(name);
});
