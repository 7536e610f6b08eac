import { expect, it } from 'vitest';
import { InputError } from '../../src/model/errors.ts';
import { parseAddress } from '../../src/site/build/address.ts';

it.each(['mcp', '/mcp', 'mcp/', '//mcp//'])('reads the base %s as /mcp/', (base) => {
  expect(parseAddress(undefined, base)).toEqual({ base: '/mcp/' });
});

it("takes the base from the site's address, unless one is given", () => {
  expect(parseAddress('https://example.org/a/b')).toEqual({ origin: 'https://example.org', base: '/a/b/' });
  expect(parseAddress('https://example.org/a', '/c').base).toBe('/c/');
  expect(parseAddress('', '')).toEqual({ base: '/' });
});

it.each(['/a/../b', '/a b', '/"><', 'https://example.org/a'])('refuses the base %s', (base) => {
  expect(() => parseAddress(undefined, base)).toThrow(InputError);
});

it.each(['example.org', 'javascript:alert(1)', 'https://me:secret@example.org'])('refuses the site %s', (site) => {
  expect(() => parseAddress(site)).toThrow(/^--site needs a web address with no user name/);
});
