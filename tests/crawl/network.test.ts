import { expect, test } from 'vitest';
import { openNetwork } from '../../src/crawl/network.ts';
import { StopError } from '../../src/model/errors.ts';

test('a service that ten sources in a row cannot reach stops the crawl, and other services go on', async () => {
  const { request } = openNetwork({ timeout: 60, maxWait: 0, onWait() {} });
  const offline = () => Promise.reject(new TypeError('fetch failed', { cause: { code: 'ENOTFOUND' } }));
  const errors = await Promise.all(
    Array.from({ length: 10 }, () => request('GitHub', offline).catch((error) => error)),
  );
  expect(errors.filter((error) => error instanceof StopError)).toMatchObject([
    { message: 'GitHub cannot be reached: ENOTFOUND.' },
  ]);
  expect(await request('PyPI', async () => 'answer')).toBe('answer');
});
