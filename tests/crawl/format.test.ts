// tests/fixtures/format-1 is frozen. When a test here fails, change the reader and leave the fixture.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { classifyCatalog } from '../../src/pipeline/classify.ts';
import { resolveTarget } from '../../src/pipeline/target.ts';
import { readSourceEntries } from '../../src/store/catalog-reader.ts';
import { fixture, runCli } from '../support/cli.ts';
import { filesIn, newCatalog, writeFiles } from './support.ts';

const BEDS = 'example/garden/beds';
const PUMPS = 'example/garden/pumps';
const FACTS = `servers/${BEDS}/facts.json`;
const frozen = filesIn(fixture('format-1'));

const copy = (edits = {}) => newCatalog({}, writeFiles({ ...frozen, ...edits }));
const edited = (file: string, from: string | RegExp, to: string) => copy({ [file]: frozen[file].replace(from, to) });
const verdicts = (catalog) =>
  catalog.ids().flatMap((id) => catalog.load(id).tools.map(({ name, assessment }) => `${name} ${assessment.category}`));

const VERDICTS = [
  'get_harvest destructive',
  'list_beds read',
  'run_script execute',
  'delete_pump destructive',
  'get_tide read',
];

test('a format 1 catalog opens, with its sources, history, aliases and correction', async () => {
  const catalog = copy();
  expect(verdicts(catalog)).toEqual(VERDICTS);
  expect(readSourceEntries(catalog.folder)).toMatchObject([{ servers: [BEDS, PUMPS] }, { manual: true }]);
  expect(await resolveTarget('example/garden', catalog.folder)).toMatchObject({
    id: BEDS,
    changes: [{ kind: 'added', tool: 'run_script' }],
    traits: { licence: { id: 'MIT' } },
  });
});

test('files that an editor saved another way read the same', () => {
  const resaved = Object.entries(frozen).map(([file, text]) => [
    file,
    `\ufeff// Ours\n${JSON.stringify(JSON.parse(text), null, '\t').replace(/\n}$/, ',\n}')}`.replaceAll('\n', '\r\n'),
  ]);
  expect(verdicts(copy(Object.fromEntries(resaved)))).toEqual(VERDICTS);
});

test("another classifier's verdicts are never used, whatever they hold", () => {
  const text = '{"formatVersion": 1, "classifierVersion": "0", "grade": "retired"}';
  expect(verdicts(copy({ [`servers/${PUMPS}/assessments.json`]: text }))).toEqual(VERDICTS);
});

test.each([
  ['"walk":"complete"', '"walk":7', /facts\.json: tools\[0]\.walk: /],
  ['"formatVersion": 1', '"formatVersion": 2', /facts\.json: formatVersion is 2.*Upgrade/],
  [`"id": "${BEDS}"`, '"id": "other/name"', /facts\.json: id: .* belongs in/],
  [/"traits".*/s, '', /facts\.json: not valid JSON.*cut off/],
])('a record with %s changed to %s names its file and field', (from, to, message) => {
  expect(() => edited(FACTS, from, to).load(BEDS)).toThrow(message);
});

describe('classify', () => {
  test('restores missing assessments, leaves the facts, and changes nothing the second time', async () => {
    const kept = Object.fromEntries(Object.entries(frozen).filter(([file]) => !file.endsWith('assessments.json')));
    const folder = writeFiles(kept);
    expect(await classifyCatalog(folder, () => {})).toMatchObject({ servers: 3, tools: 5, changed: 3, stale: [] });
    expect(filesIn(folder)).toMatchObject(kept);
    expect((await classifyCatalog(folder, () => {})).changed).toBe(0);
  });

  test('reports a stale correction and a broken record, and assesses the rest', async () => {
    const { folder } = edited(`overrides/${BEDS}.json`, /"[\da-f]{32}"/, '"earlier"');
    const broken = `servers/${PUMPS}/facts.json`;
    writeFiles({ [broken]: '' }, folder);
    const { status, stderr } = await runCli(['classify', '--catalog', folder]);
    expect(status).toBe(2);
    expect(stderr).toContain('the correction is stale: get_harvest has changed');
    expect(stderr).toContain(`${join(folder, broken)}: the file is empty`);
    expect(stderr).toContain('4 tools of 2 servers');
  });
});
