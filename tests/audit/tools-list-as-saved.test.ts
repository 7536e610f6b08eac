import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { lockServer } from '../../src/audit/lock.ts';
import { scanTarget } from '../../src/pipeline/scan.ts';
import { DELETE_NOTE, folderWith, LIST_NOTES } from './folder.ts';

const tools = [{ ...LIST_NOTES, description: 'Lists the café’s notes. See https://example.com/*.' }, DELETE_NOTE];
const clean = JSON.stringify({ tools }, null, 2);
const reply = (result: object) => JSON.stringify({ jsonrpc: '2.0', id: 1, result });
const pages = [{ tools: [tools[0]], nextCursor: '2' }, { tools: [tools[1]] }];

async function read(content: unknown) {
  return lockServer(await scanTarget(join(folderWith({ 'tools.json': content }), 'tools.json')));
}

describe('a tools/list result as people save it', () => {
  it.each<[string, unknown]>([
    ['comments and a trailing comma', `// saved today\n${clean.replace(/\]\n\}$/, '], /* all */\n}')}`],
    ['a byte order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['UTF-16, little-endian', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16, big-endian', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['a JSON-RPC envelope', reply({ tools })],
    ['a bare array', tools],
    ['an array of pages', pages],
    ['a page on each line, after another reply', [{ capabilities: { tools: {} } }, ...pages].map(reply).join('\n')],
    [
      'an event stream with headers',
      `HTTP/1.1 200 OK\r\nA: b\r\n\r\nevent: message\r\ndata: ${reply({ tools })}\r\n\r\n`,
    ],
    ['a Markdown fence', `\`\`\`json\n${clean}\n\`\`\`\n`],
    ["Python's key names", clean.replaceAll('inputSchema', 'input_schema')],
  ])('reads like a clean one with %s', async (_form, content) => {
    const result = await read(content);
    expect(result).toEqual(await read(clean));
    expect(result).toMatchObject({ extraction: 'complete', tools: [{ name: 'delete_note' }, { name: 'list_notes' }] });
  });

  it('is partial when its last page is missing', async () => {
    expect((await read(reply(pages[0]))).extraction).toBe('partial');
  });

  it.each([
    ['<!doctype html><title>Sign in</title>', 'this is HTML'],
    ['{"mcpServers": {}}', 'try "mcp-risk audit"'],
    [`${reply(pages[0])}\n${reply(pages[1]).slice(0, -9)}`, 'line 2'],
  ])('names the cause for %s', async (content, cause) => {
    await expect(read(content)).rejects.toThrow(cause);
  });
});
