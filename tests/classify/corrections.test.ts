import { expect, it } from 'vitest';
import { explainCorrection } from '../../src/explain/tool.ts';
import { assess, assessAll, effect, tool } from './tools.ts';

const ORIGINAL = 'update_hive | Updates a hive.';
const CHANGED = 'update_hive | Updates a hive and its queen.';

function corrected(definition, category) {
  const { name, fingerprint } = assess(ORIGINAL);
  const overrides = [{ tool: name, category, reason: 'See line 4.', fingerprint }];
  const { tools, grade } = assessAll([definition], { overrides });
  return { ...tools[0].assessment, letter: grade.letter, sentence: explainCorrection(tools[0].assessment) };
}

it('changes the category, the risk and the grade, and gives its reason', () => {
  expect(corrected(ORIGINAL, 'read')).toMatchObject({
    category: 'read',
    risk: 'low',
    letter: 'A',
    correction: { was: 'write', stale: false, applied: true },
    sentence: "The catalog's maintainers changed this tool from Write to Read. Their reason: See line 4.",
  });
});

it('still holds when only the place of the tool has changed', () => {
  expect(corrected(tool(ORIGINAL, { location: { file: 'moved.py', line: 90 } }), 'read').category).toBe('read');
});

it.each([
  ['description', CHANGED],
  ['parameters', `${ORIGINAL} | force`],
  ['code', tool(ORIGINAL, { effects: [effect('network', 'fixed', { verb: 'PUT' })] })],
])('no longer loosens a tool whose %s changed', (_part, definition) => {
  const result = corrected(definition, 'read');
  expect(result).toMatchObject({ category: 'write', correction: { stale: true, applied: false } });
  expect(result.sentence).toContain('the tool has changed');
});

it('still tightens a changed tool, and says that it changed', () => {
  const result = corrected(CHANGED, 'destructive');
  expect(result).toMatchObject({ category: 'destructive', risk: 'critical', correction: { stale: true } });
  expect(result.sentence).toContain('before the tool last changed');
});

it('leaves other tools alone', () => {
  expect(corrected('create_hive', 'read')).toMatchObject({ category: 'write', sentence: undefined });
});
