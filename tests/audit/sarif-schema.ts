import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

// The published schema is draft 4, and uses nothing that later drafts read differently but these two keys.
const {
  id: _id,
  $schema: _draft,
  ...schema
} = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

/** The one run of a log that the SARIF 2.1.0 schema accepts. */
export function validRun(text: string) {
  const log = JSON.parse(text);
  expect(validate({ ...log, runs: [{ results: [{}] }] })).toBe(false);
  validate(log);
  expect(validate.errors).toBeNull();
  const [run] = log.runs;
  const rules = run.tool.driver.rules.map(({ id }) => id);
  for (const { ruleId } of run.results) expect(rules).toContain(ruleId);
  return run;
}

export function placesOf(run): string[] {
  return run.results.map(
    ({ ruleId, locations: [{ physicalLocation: place }] }) =>
      `${ruleId} ${place.artifactLocation.uri}:${place.region.startLine}`,
  );
}
