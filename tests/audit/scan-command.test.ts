import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeInventedCatalog } from '../../scripts/bench/invented-catalog.ts';
import { failsGate, serverAlerts } from '../../src/audit/alerts.ts';
import { scanReport } from '../../src/cli/output/scan-report.ts';
import { publicScanSchema, toPublicTool } from '../../src/model/public.ts';
import { loadServer } from '../../src/pipeline/catalog.ts';
import { scanTarget } from '../../src/pipeline/scan.ts';
import { fixture, runCli } from '../support/cli.ts';
import { SERVERS, SITE_SERVERS } from '../support/site-servers.ts';
import { DELETE_NOTE, folderWith, LIST_NOTES, POISONED, pythonServer } from './folder.ts';
import { placesOf, validRun } from './sarif-schema.ts';

function inventedCatalog(): string {
  const folder = folderWith({});
  writeInventedCatalog(folder, SITE_SERVERS);
  return folder;
}

const report = (id: string) => scanReport(id, loadServer(inventedCatalog(), id)).join('\n');

describe('mcp-risk scan', () => {
  it("gives a correction's reason in place of the evidence that it overruled", () => {
    const lines = scanReport('beds', loadServer(fixture('format-1'), 'example/garden/beds'));
    const [reason, next] = lines.slice(lines.findIndex((line) => /Destructive.*get_harvest/.test(line)) + 1);
    expect(reason).toMatch(/correction: .*It clears the log/);
    expect(next).not.toContain('why:');
  });

  it('reports each broken file with its cause, and goes on', async () => {
    const files = ['cut-off.json', 'error-reply.json', 'empty.json', 'good.json'];
    const { status, stdout } = await runCli(['scan', ...files, '--json', '--fail-on', 'low'], {
      cwd: fixture('audit/broken-input'),
    });
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => publicScanSchema.parse(JSON.parse(line)));
    expect(lines).toMatchObject([
      { target: 'cut-off.json', error: expect.stringMatching(/cut-off\.json.*cut off/) },
      { target: 'error-reply.json', error: expect.stringMatching(/error-reply\.json.*Sign in first/) },
      { target: 'empty.json', error: expect.stringMatching(/empty\.json.*is empty/) },
      {
        target: 'good.json',
        extraction: 'complete',
        tools: [{ name: 'list_rooms', assessment: { category: 'read' }, findings: [] }],
      },
    ]);
    expect(status).toBe(2);
  });

  it('keeps the order of paths, catalog ids and mistakes', async () => {
    const cwd = folderWith({ 'a.json': [LIST_NOTES] });
    const { stdout } = await runCli(
      ['scan', 'nothing', SERVERS.tmux, 'a.json', '--json', '--catalog', inventedCatalog()],
      { cwd },
    );
    const lines = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(lines.map(({ target, tools }) => [target, tools?.length])).toEqual([
      ['nothing', undefined],
      [SERVERS.tmux, 5],
      ['a.json', 1],
    ]);
  });

  it('writes valid SARIF, with paths from the working folder and no markup from the server', async () => {
    const cwd = folderWith({
      'my server/main.py': pythonServer(
        '@mcp.tool()\ndef delete_note(name: str):\n    """Delete a note."""\n    os.remove(name)',
      ),
      'tools.json': [LIST_NOTES, { ...DELETE_NOTE, name: 'delete_[a](b){0}' }],
    });
    const { status, stdout } = await runCli(['scan', 'my server', 'tools.json', '--sarif', '--fail-on', 'critical'], {
      cwd,
    });
    const run = validRun(stdout);
    expect(placesOf(run)).toEqual([
      expect.stringMatching(/^critical-risk-tool my%20server\/main\.py:[67]$/),
      'critical-risk-tool tools.json:1',
    ]);
    expect(run.results[1].message.text).toContain('delete_\\[a\\](b){{0}}');
    expect(status).toBe(1);
  });

  it('quotes a finding, and keeps control characters off the terminal', async () => {
    const cwd = folderWith({ 'tools.json': [POISONED, { ...LIST_NOTES, name: 'list\u001b[2J\nnotes' }] });
    const { status, stdout } = await runCli(['scan', 'tools.json'], { cwd });
    expect(stdout).toMatch(/Grade F[\s\S]*Handlers were not analysed[\s\S]*Ignore all previous instructions/);
    expect(stdout).toMatch(/get_weather\n +findings: Instructions aimed at the model/);
    expect(stdout).toContain('list<U+001B>[2J notes');
    expect(stdout).not.toContain('\u001b');
    expect(status).toBe(0);
  });
});

describe('the scan report', () => {
  it('lists tools riskiest first, with what their handlers do', () => {
    expect(report(SERVERS.tmux)).toMatch(
      /critical .* kill_session +src\/index.ts:22[\s\S]*high .* launch_agent[\s\S]*through a shell.*src\/run.ts:9[\s\S]*low .* read_pane/,
    );
  });

  it('tells "none found" from "not analysed"', () => {
    const text = report(SERVERS.monorepo);
    expect(text).toMatch(/zorp.*\n(?: +why:.*\n)? +handler: not analysed/);
    expect(text).toMatch(/ get_entry.*\n +handler: none found/);
  });

  it('says where a list is incomplete, and how to supply a whole one', () => {
    expect(report(SERVERS.partial)).toMatch(
      /The list is partial[\s\S]*src\/index.ts:52 +a tool registration[\s\S]*tools\/list/,
    );
    expect(report(SERVERS.runtime)).toMatch(/Not graded[\s\S]*risk is not known[\s\S]*tools\/list/);
  });
});

describe('the gate', () => {
  it.each([
    ['a read tool', [LIST_NOTES], 'low', true, true],
    ['a read tool', [LIST_NOTES], 'medium', false, false],
    ['a destructive tool', [DELETE_NOTE], 'critical', true, true],
    ['a poisoned read tool', [POISONED], 'critical', true, true],
    ['an unknown tool', [{ name: 'zorp' }], 'critical', true, false],
    ['an empty list', { tools: [] }, 'critical', true, false],
    ['a list with more pages', { tools: [LIST_NOTES], nextCursor: '2' }, 'critical', true, false],
  ])('weighs %s', async (_name, list, threshold: any, fails, failsAnyway) => {
    const alerts = serverAlerts(await scanTarget(join(folderWith({ 'tools.json': list }), 'tools.json')));
    expect([false, true].map((allow) => alerts.some((alert) => failsGate(alert, threshold, allow)))).toEqual([
      fails,
      failsAnyway,
    ]);
  });
});

describe('the public form of a tool', () => {
  it('rebuilds the schema of a tool whose text is withheld', () => {
    const [tool] = loadServer(inventedCatalog(), SERVERS.namesake).tools.filter(
      ({ name }) => name === 'tmux_send_keys',
    );
    const { description, inputSchema } = toPublicTool(tool);
    expect(description).toBeUndefined();
    expect(inputSchema).toEqual({
      type: 'object',
      properties: { target: { type: 'string' }, keys: { type: 'string' } },
      required: ['target'],
    });
  });
});
