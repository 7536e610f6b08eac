import type { Finding } from '../model/assessment.ts';
import { FIRM, type WeighedEvidence } from './evidence.ts';
import { isFreeText } from './inputs.ts';
import { verbOf } from './lexicon/index.ts';
import { ANSWERS } from './lexicon/topics.ts';
import { nounsOf, setOf } from './lexicon/words.ts';
import { wordsOf } from './phrases.ts';
import type { Subject } from './subject.ts';

/** Verbs that no author could regard as reading. Connecting, exporting, playing and the like are left out. */
const PLAIN_CHANGES = setOf(`create add update set edit modify insert append write send post publish upload rename move
  kill restart reboot deploy install delete remove drop erase purge wipe destroy truncate overwrite pay buy sell
  transfer refund withdraw`);
const ANSWER_NOUNS = nounsOf(ANSWERS);

function namesPlainChange({ terms }: WeighedEvidence): boolean {
  return terms.some((term) => PLAIN_CHANGES.has(verbOf(wordsOf(term)[0])?.base ?? ''));
}

/** The evidence that rules out reading: the code, a stated deletion or payment, or name and description together. */
function contradiction({ phrases }: Subject, all: WeighedEvidence[]): WeighedEvidence | undefined {
  const firm = all.filter(({ weight, category }) => weight === FIRM && category !== 'read');
  const stated = firm.filter(namesPlainChange);
  const described = stated.filter(({ source }) => source === 'description' || source === 'action');
  const makesAnswer = phrases.some(({ head = '' }) => ANSWER_NOUNS.has(head));
  const agreed = !makesAnswer && stated.some(({ rule }) => rule === 'name-verb');
  return (
    // A statement may be checked on the way, or sent over a read-only connection.
    firm.find(({ source, rule }) => source === 'effect' && rule !== 'effect-caller-sql') ??
    described.find(({ category }) => category === 'destructive' || category === 'financial') ??
    (agreed ? described[0] : undefined)
  );
}

function hintConflict(subject: Subject, all: WeighedEvidence[]): Finding[] {
  const basis = contradiction(subject, all);
  if (!basis) return [];
  const { terms, location } = basis;
  return [{ id: 'hint-conflict', pointer: '/annotations/readOnlyHint', terms, ...(location && { location }) }];
}

/** A tool whose job is to run the caller's command is powerful, not faulty, so only arguments of fixed commands count. */
function unquotedShell({ effects, parameters: declared }: Subject): Finding[] {
  for (const { kind, input, shell, unquoted, parameters = [], path } of effects) {
    if (kind !== 'process' || input !== 'argument' || !shell || !unquoted) continue;
    const terms = parameters.filter((name) => isFreeText(declared.find((each) => each.name === name) ?? {}));
    if (terms.length > 0) return [{ id: 'unquoted-shell', terms, location: path.at(-1) }];
  }
  return [];
}

/** The faults that show only once a tool's definitions have been classified. Faults in its text are its marks. */
export function findingsOf(definitions: { subject: Subject; evidence: WeighedEvidence[] }[]): Finding[] {
  // A read-only edition beside a full one shares its effects, so the hint must be on all of them.
  const readOnly = definitions.every(({ subject }) => subject.annotations.readOnlyHint === true);
  const found: Finding[] = [];
  for (const { subject, evidence } of definitions) {
    const faults = readOnly ? hintConflict(subject, evidence).concat(unquotedShell(subject)) : unquotedShell(subject);
    found.push(...faults.filter(({ id }) => !found.some((seen) => seen.id === id)));
  }
  return found;
}
