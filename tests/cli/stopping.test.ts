import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DELETE_NOTE, folderWith } from '../audit/folder.ts';
import { cliArguments, fixture } from '../support/cli.ts';

function start(cwd: string, args: string[]) {
  const child = spawn(process.execPath, [...cliArguments, ...args], { cwd });
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { child, ended: ended.then(([[status, signal], stderr]) => ({ status, signal, stderr })) };
}

// Reading a named pipe blocks the main thread for as long as we like, as a long parse would.
describe.skipIf(process.platform === 'win32')('during synchronous work', () => {
  test.each([
    ['SIGINT', 'scan'],
    ['SIGTERM', 'scan'],
    ['SIGINT', 'lock'],
    ['SIGINT', 'audit'],
    ['SIGINT', 'crawl --from'],
    ['SIGINT', 'policy --format cedar'],
  ])('%s stops %s', async (signal, command) => {
    const cwd = folderWith({});
    execFileSync('mkfifo', ['tools.json'], { cwd });
    const { child, ended } = start(cwd, [...command.split(' '), 'tools.json']);
    const pipe = await open(join(cwd, 'tools.json'), 'w');
    onTestFinished(() => pipe.close());
    child.kill(signal);
    expect(await ended).toEqual({ status: null, signal, stderr: '' });
  });

  test('SIGINT stops classify after the record in hand, and leaves no lock', async () => {
    const catalog = folderWith({});
    cpSync(fixture('format-1'), catalog, { recursive: true });
    const overrides = join(catalog, 'overrides/example/garden/beds.json');
    const later = join(catalog, 'servers/example/garden/pumps/assessments.json');
    const saved = readFileSync(overrides);
    for (const file of [overrides, later]) rmSync(file);
    execFileSync('mkfifo', [overrides]);
    const { child, ended } = start(catalog, ['classify', '--catalog', '.']);
    const pipe = await open(overrides, 'w');
    child.kill('SIGINT');
    await pipe.writeFile(saved);
    await pipe.close();
    expect(await ended).toMatchObject({ signal: 'SIGINT' });
    expect([later, join(catalog, '.work')].filter(existsSync)).toEqual([]);
  });
});

describe('when the reader of its output has left', () => {
  const run = (...flags: string[]) => {
    const cwd = folderWith({ 'safe.json': [{ name: 'list_notes' }], 'risky.json': [DELETE_NOTE] });
    const { child, ended } = start(cwd, ['scan', 'safe.json', 'risky.json', ...flags]);
    child.stdout.destroy();
    return ended;
  };

  test('a scan ends quietly', async () => {
    expect(await run()).toEqual({ status: 0, signal: null, stderr: '' });
  });

  test('a gate still fails', async () => {
    expect(await run('--fail-on', 'high')).toMatchObject({ status: 1, stderr: expect.stringContaining('delete_note') });
  });
});
