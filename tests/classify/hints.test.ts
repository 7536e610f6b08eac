import fc from 'fast-check';
import { expect, it } from 'vitest';
import { strictnessOf } from '../../src/classify/risk.ts';
import { categoryOf, tool } from './tools.ts';

const hinted = (line, annotations) => tool(line, { annotations });

it.each([
  ['get_hive | Gets a hive.', { readOnlyHint: false }, 'write'],
  ['zorp', { destructiveHint: true }, 'destructive'],
  ['zorp', { readOnlyHint: true }, 'read'],
  ['update_hive | Updates a hive.', { destructiveHint: true }, 'write'],
  ['get_hive | Gets a hive.', { readOnlyHint: true, destructiveHint: true }, 'read'],
  ['delete_hive', { readOnlyHint: true }, 'destructive'],
  ['delete_hive', { destructiveHint: false }, 'destructive'],
])('%s with %o is %s', (line, annotations, category) => {
  expect(categoryOf(hinted(line, annotations))).toBe(category);
});

it('ignores the hints that an SDK puts on every tool', () => {
  const defaults = { readOnlyHint: false, destructiveHint: true, idempotentHint: false, openWorldHint: true };
  expect(categoryOf(hinted('get_hive', defaults), hinted('list_hives', defaults))).toBe('read');
});

it('never lowers a verdict that other evidence gave', () => {
  const word = fc.constantFrom(
    ...'get run order pay note delete manage hive status process open shell the and'.split(' '),
  );
  const words = (joiner) => fc.array(word, { minLength: 1, maxLength: 4 }).map((list) => list.join(joiner));
  const hints = fc.record({ readOnlyHint: fc.boolean(), destructiveHint: fc.boolean() }, { requiredKeys: [] });
  fc.assert(
    fc.property(words('_'), words(' '), hints, (name, description, annotations) => {
      const line = `${name} | ${description}`;
      const plain: any = categoryOf(line);
      fc.pre(plain !== 'unknown');
      expect(strictnessOf(categoryOf(hinted(line, annotations)) as any)).toBeGreaterThanOrEqual(strictnessOf(plain));
    }),
    { seed: 1, numRuns: 1500 },
  );
});
