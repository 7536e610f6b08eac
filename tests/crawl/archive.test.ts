import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { expect, test } from 'vitest';
import { readArchive } from '../../src/crawl/archive.ts';
import { MAX_FILE_BYTES, MEGABYTE } from '../../src/crawl/limits.ts';
import { RefusedError } from '../../src/crawl/snapshot.ts';
import { tarball } from './support.ts';

async function read(entries) {
  async function* download() {
    yield await tarball(entries);
  }
  const { contents, gaps } = (await readArchive(download())).files;
  return {
    files: [...contents.keys()],
    gaps: gaps.map(({ reason, location }) => `${reason} ${location?.file}:${location?.line}`),
  };
}

test.each([
  { name: 'top/../../x.py' },
  { name: '/etc/x.py' },
  { name: 'top\\..\\x.py' },
  { name: 'C:/x.py' },
  { name: 'top/a', type: 'symlink', linkname: '/etc' },
  { name: 'top/a/b.py', type: 'symlink', linkname: '../../b.py' },
  { name: 'top/b.py', type: 'link', linkname: '../b.py' },
])('an archive that reaches outside is refused: %j', async (entry) => {
  await expect(read([{ name: 'top/good.py' }, entry])).rejects.toThrow(RefusedError);
});

test('links that stay inside are not followed, and count as gaps only where they hide source', async () => {
  const link = (name, linkname) => ({ name: `top/${name}`, type: 'symlink', linkname });
  const entries = [
    { name: 'top/a.py' },
    link('b.py', 'a.py'),
    link('c.py', 'notes.txt'),
    link('AGENTS.md', 'README.md'),
    link('.venv/bin/python', '/usr/bin/python3'),
  ];
  expect(await read(entries)).toEqual({ files: ['a.py'], gaps: ['unreadable c.py:1'] });
});

test('a file past the limit is a gap, and the rest is read', async () => {
  const entries = [{ name: 'top/big.js', text: ' '.repeat(MAX_FILE_BYTES + 1) }, { name: 'top/a.py' }];
  expect(await read(entries)).toEqual({ files: ['a.py'], gaps: ['limit big.js:1'] });
});

test('source that export-ignore hides is a gap, unlike tests and notes', async () => {
  const text = ['/tests export-ignore', '.github/ export-ignore', '*.md export-ignore', '/.editorconfig export-ignore']
    .concat('src/extra.ts export-ignore', '/plugins/** export-ignore')
    .join('\n');
  const { gaps } = await read([{ name: 'top/.gitattributes', text }]);
  expect(gaps).toEqual(['unreadable .gitattributes:5', 'unreadable .gitattributes:6']);
});

test('a decompression bomb is refused long before its end', async () => {
  const tar = pack();
  tar.entry({ name: 'top/zeros.bin', size: 1000 * MEGABYTE });
  const zeros = gzipSync(Buffer.alloc(10 * MEGABYTE));
  let sent = 0;
  async function* download() {
    yield gzipSync((await tar[Symbol.asyncIterator]().next()).value);
    for (; sent < 100; sent++) yield zeros;
  }
  await expect(readArchive(download())).rejects.toThrow('decompression bomb');
  expect(sent).toBeLessThan(40);
});
