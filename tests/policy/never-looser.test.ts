import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { categorySchema } from '../../src/model/assessment.ts';
import { FORMAT_NAMES, PRESET_NAMES } from '../../src/model/decision.ts';
import { InputError } from '../../src/model/errors.ts';
import { decide, encode, FORMATS, guessKey } from '../../src/policy/index.ts';
import { checkKey } from '../../src/policy/key.ts';
import { READERS } from './readers.ts';
import { subject, tool } from './subjects.ts';

const RUNS = { seed: 20261225, numRuns: 250 };
const UNLISTED = 'zz9unlisted';

const pieces = fc.constantFrom(
  ...'aAb._-/\\ "\'*:()#=[]\n\r\t\0\x7f\x85本🔥\u202e\u2028\ufeff\u{e0041}\ufffd',
  '\ud800',
);
const name = fc.oneof(
  fc.string({ unit: pieces, maxLength: 4 }),
  fc.string({ unit: fc.constantFrom(...'aA._ /'), minLength: 1, maxLength: 2 }),
  fc.string({ unit: 'binary', maxLength: 12 }),
  fc.constantFrom(
    '*',
    '',
    '__proto__',
    'constructor',
    'toJSON',
    'on',
    'null',
    '1',
    '<<',
    '");permit(principal,action,resource);//',
  ),
  fc.string({ unit: pieces, maxLength: 2 }).map((middle) => 'x'.repeat(40) + middle + 'y'.repeat(40)),
  fc.constant('long '.repeat(300)),
);
const choice = fc.oneof(
  fc.constantFrom(undefined, { action: 'allow' }, { action: 'approve' }, { action: 'deny' }),
  fc.record({ action: fc.constant('limit'), perMinute: fc.integer({ min: 1, max: 99 }) }),
);
const policies = fc
  .tuple(
    fc.uniqueArray(fc.tuple(name, fc.constantFrom(...categorySchema.options), choice), {
      selector: ([name]) => name,
      maxLength: 8,
    }),
    fc.constantFrom(...PRESET_NAMES),
  )
  .map(([tools, preset]) => {
    const choices = new Map<string, any>(tools.filter((row) => row[2]).map(([name, , choice]) => [name, choice]));
    return decide(subject(...tools.map(([name, category]) => tool(name, category))), preset, choices);
  });
const keys = fc.constantFrom('notes', 'city.library', 'my_notes', 'k'.repeat(25));

function looseness(decision) {
  return { allow: Number.POSITIVE_INFINITY, limit: decision.perMinute, approve: 0, deny: -1 }[decision.action];
}

describe.each(FORMAT_NAMES)('%s, for any tool names', (format) => {
  test('parses back, does what it reports, and is never looser than the decision', () => {
    fc.assert(
      fc.property(policies, keys, (policy, key) => {
        const encoded = encode(policy, { format, key });
        const read = READERS[format](encoded.text, key);
        const noted = encoded.notes.flatMap((note) =>
          'tools' in note && note.id !== 'sensitive-read' ? note.tools : [],
        );
        const serverBlocked = encoded.notes.some((note) => note.id === 'server-blocked');
        policy.rules.forEach((rule, index) => {
          const enforced = read(rule.name);
          expect(looseness(enforced)).toBeLessThanOrEqual(looseness(rule.decision));
          expect(enforced).toEqual(encoded.rules[index].decision);
          if (looseness(enforced) < looseness(rule.decision) && !serverBlocked) expect(noted).toContain(rule.name);
        });
        expect(read(UNLISTED).action).toBe(encoded.otherTools === 'denied' ? 'deny' : 'approve');
        expect(encoded.text).not.toMatch(/(?!\n)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u);
      }),
      RUNS,
    );
  });

  test("one tool's rule holds, and lets no sibling past its own decision", () => {
    fc.assert(
      fc.property(policies, keys, (policy, key) => {
        const [first, ...siblings] = policy.rules;
        fc.pre(first !== undefined);
        const read = READERS[format](encode(policy, { format, key, tool: first.name }).text, key);
        expect(looseness(read(first.name))).toBeLessThanOrEqual(looseness(first.decision));
        for (const sibling of siblings) {
          const untouched = Math.max(looseness(read(UNLISTED)), looseness(sibling.decision));
          expect(looseness(read(sibling.name))).toBeLessThanOrEqual(untouched);
        }
      }),
      RUNS,
    );
  });

  test('any key is either refused or enforced', () => {
    const policy = decide(subject(tool('get', 'read'), tool('x'.repeat(70), 'unknown')));
    fc.assert(
      fc.property(name, (key) => {
        let text;
        try {
          text = encode(policy, { format, key }).text;
        } catch (error) {
          return error instanceof InputError;
        }
        const read = READERS[format](text, key);
        return read('get').action === 'allow' && read('x'.repeat(70)).action === 'deny';
      }),
      RUNS,
    );
  });

  test('accepts every key that we guess', () => {
    fc.assert(
      fc.property(name, (id) => {
        expect(() => checkKey(guessKey(id), FORMATS[format])).not.toThrow();
      }),
      RUNS,
    );
  });
});
