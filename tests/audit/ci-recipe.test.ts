import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { runCli } from '../support/cli.ts';
import { folderWith, pythonServer, writeFiles } from './folder.ts';
import { placesOf, validRun } from './sarif-schema.ts';

const manual = readFileSync(new URL('../../docs/audit.md', import.meta.url), 'utf8');
const { steps } = parse(/```yaml\n(.*?)```/s.exec(manual)?.[1] ?? '').jobs['mcp-risk'];
const commands = steps.flatMap(({ run = '' }) => {
  const [, args, file] = /mcp-risk (.*?)(?: > (.*))?$/.exec(run) ?? [];
  return args ? [{ args: args.split(' '), file }] : [];
});

const GET_NOTE = '@mcp.tool()\ndef get_note(name: str):\n    """Get a note."""\n    return name\n';
const DELETE_NOTE = '@mcp.tool()\ndef delete_note(name: str):\n    """Delete a note."""\n    os.remove(name)\n';
const config = (token: string) => ({
  mcpServers: { wiki: { url: 'https://wiki.example.com/mcp', headers: { Authorization: `Bearer ${token}` } } },
});

it('the CI recipe passes an approved project, and fails on a new tool and on a committed secret', async () => {
  const cwd = folderWith({ 'server.py': pythonServer(GET_NOTE), '.mcp.json': config('${WIKI_TOKEN}') });
  const runRecipe = () => Promise.all(commands.map(({ args }) => runCli(args, { cwd })));
  await runCli(['lock', '.'], { cwd });
  expect((await runRecipe()).map(({ status }) => status)).toEqual([0, 0, 0]);

  writeFiles(cwd, { 'server.py': pythonServer(GET_NOTE + DELETE_NOTE), '.mcp.json': config('FAKE-FAKE-FAKE-0008') });
  const [lock, scan, audit] = await runRecipe();
  expect([lock.status, scan.status, audit.status]).toEqual([1, 0, 1]);
  expect(lock.stdout).toContain('+ delete_note added');
  expect(placesOf(validRun(scan.stdout))).toEqual([expect.stringMatching(/^critical-risk-tool server\.py:/)]);
  expect(placesOf(validRun(audit.stdout))).toContain('plain-text-secret .mcp.json:3');
});

it('the CI recipe uploads each log that it writes', () => {
  expect(steps.flatMap((step) => step.with?.sarif_file ?? [])).toEqual(commands.flatMap(({ file }) => file ?? []));
});
