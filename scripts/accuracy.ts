// npm run accuracy [-- SUITE…] [-- --publish]. See docs/accuracy.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { gold, hints } from './accuracy/definitions.ts';
import { extraction } from './accuracy/extraction.ts';
import { findings } from './accuracy/findings.ts';
import { source } from './accuracy/source.ts';
import { type Check, checkBounds, type Figures, type Suite } from './accuracy/suite.ts';

const SUITES: Suite[] = [gold, hints, findings, source, extraction];
const PUBLISHED = new URL('../src/site/methodology/figures.json', import.meta.url);

function describe({ name, value, bound, holds }: Check): string {
  const limit = 'atLeast' in bound ? `at least ${bound.atLeast}` : `at most ${bound.atMost}`;
  return `  ${name.padEnd(32)}${String(value ?? 'none').padEnd(8)}${limit}${holds ? '' : '  FAILED'}`;
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { publish: { type: 'boolean' } } });
const stranger = positionals.find((name) => !SUITES.some(({ id }) => id === name));
if (stranger !== undefined) {
  console.error(`No suite is named "${stranger}". The suites are ${SUITES.map(({ id }) => id).join(', ')}.`);
  process.exit(2);
}

const published: Record<string, Figures> = JSON.parse(readFileSync(PUBLISHED, 'utf8'));
for (const suite of SUITES.filter(({ id }) => positionals.length === 0 || positionals.includes(id))) {
  console.log(`${suite.id}: ${suite.title}`);
  const missing = suite.missing();
  if (missing !== undefined) {
    console.log(`  Skipped: ${missing}.`);
    continue;
  }
  const figures = await suite.measure();
  const checks = checkBounds(figures, suite.bounds);
  console.log(checks.map(describe).join('\n'));
  if (checks.some(({ holds }) => !holds)) process.exitCode = 1;
  if (!values.publish && !isDeepStrictEqual(figures, published[suite.id])) {
    console.log('  The published figures differ. `npm run accuracy -- --publish` updates them.');
  }
  published[suite.id] = figures;
}
if (values.publish) writeFileSync(PUBLISHED, `${JSON.stringify(published, null, 2)}\n`);
