import { evidence, FIRM, LIKELY, WEAK, type WeighedEvidence, type Weight } from '../evidence.ts';
import { commandInputs, isFreeText, statementInputs } from '../inputs.ts';
import { verbOf } from '../lexicon/index.ts';
import { isProgram } from '../lexicon/programs.ts';
import { among, nounsOf, setOf } from '../lexicon/words.ts';
import type { Subject } from '../subject.ts';

/** Verbs that look at a command or statement without running it. */
const INSPECTS =
  setOf(`explain validate lint format parse analyze analyse check verify convert translate describe search
  find lookup suggest generate review scan estimate optimize help docs`);
const HELP = setOf('manual man documentation usage');
const STORES = setOf('create add update edit set register save store write put');
const RUNS = setOf('session terminal shell pane window process container pod sandbox job chart plot');
/** What only running a command gives. A tool that inspects one has the command itself for its object. */
const PRODUCTS = nounsOf('output stdout data dataframe dataset csv row');
const OUTPUT =
  /^(?:output|out|save|dest|destination|download|export)_(?:to_)?(?:path|file|dir|directory|folder|filename|file_path)$|^save_(?:to|as)$/;
const REPLACES = /^(?:overwrite|force_overwrite|drop_existing|delete_existing|hard_delete|permanent(?:ly)?)$/;
const PAYEE = /^(?:to|recipient|to_address|recipient_address|payee|beneficiary|destination|side)$/;
const AMOUNT = /(?:^|_)amount(?:_|$)|^(?:qty|quantity)$/;
const ARGUMENTS = /^(?:(?:extra|additional|cli|tool)_)?(?:args|arguments|argv|params|parameters|kwargs)$/;
const CALLEE = /^(?:tool|method|function|operation|rpc)(?:_name|_id)?$/;

/** How the verbs of the name and description bear on what the parameters hold. */
interface Use {
  verbs: string[];
  reads: boolean;
  stores: boolean;
  /** How sure we are that a command or statement is run, and not just looked at or filed away. */
  runs: Weight;
}

type Check = (subject: Subject, use: Use, soFar: WeighedEvidence | undefined) => WeighedEvidence | false;

function useOf({ phrases, topic, signals }: Subject, soFar: WeighedEvidence | undefined): Use {
  const verbs = phrases.map(({ verb }) => verb.base);
  const reads = soFar?.category === 'read' && soFar.weight === FIRM;
  const stores = among(verbs, STORES).length > 0 && among(topic, RUNS).length === 0;
  const queries = verbs.includes('query') || verbOf(signals.lead[0])?.base === 'query';
  const produces = among([...phrases.map(({ head = '' }) => head), ...signals.head], PRODUCTS).length > 0;
  const inspects = among(verbs, INSPECTS).length > 0 || (reads && !queries) || among(topic, HELP).length > 0;
  const doubted = soFar?.category === 'read' ? WEAK : LIKELY;
  return { verbs, reads, stores, runs: stores || (inspects && !produces) ? doubted : FIRM };
}

function named({ inputs }: Subject, pattern: RegExp): string[] {
  return inputs.filter(({ key }) => pattern.test(key)).map(({ name }) => name);
}

const command: Check = (subject, { runs: weight }) => {
  const terms = subject.statedReadOnly ? [] : commandInputs(subject);
  return terms.length > 0 && evidence('parameter-command', { category: 'execute', weight }, terms);
};

const statement: Check = (subject, { runs: weight }) => {
  const terms = subject.statedReadOnly ? [] : statementInputs(subject);
  return terms.length > 0 && evidence('parameter-query', { category: 'execute', weight }, terms);
};

/** A tool that passes arguments on: to the program that it is named after, or to a function that the caller names. */
const passthrough: Check = (subject, { reads, stores }) => {
  const passed = named(subject, ARGUMENTS);
  if (passed.length === 0 || reads || stores || subject.statedReadOnly) return false;
  const callee = subject.inputs.find((input) => CALLEE.test(input.key) && isFreeText(input));
  if (callee) return evidence('parameter-method', { category: 'execute', weight: FIRM }, [callee.name, ...passed]);
  const wraps = subject.phrases.length === 0 && isProgram(subject.words.at(-1) ?? '');
  return wraps && evidence('parameter-command', { category: 'execute', weight: FIRM }, passed);
};

const httpMethod: Check = (subject, { stores }) => {
  const method = subject.inputs.find(({ key }) => /^(?:http_|request_)?(?:method|verb)$/.test(key));
  if (!method || stores || subject.statedReadOnly) return false;
  const changes = isFreeText(method) || method.values?.some((value) => /^(?:post|put|patch|delete)$/i.test(value));
  const addresses = changes ? named(subject, /^(?:url|uri|path|endpoint|api_path|route)$/) : [];
  const terms = [method.name, ...addresses];
  return addresses.length > 0 && evidence('parameter-method', { category: 'execute', weight: FIRM }, terms);
};

const payment: Check = (subject, { verbs }, soFar) => {
  const [payees, amounts] = [named(subject, PAYEE), named(subject, AMOUNT)];
  if (payees.length === 0 || amounts.length === 0 || soFar?.category === 'read') return false;
  const weight = verbs.some((verb) => /^(?:send|transfer|submit|execute|place)$/.test(verb)) ? FIRM : LIKELY;
  return evidence('parameter-payment', { category: 'financial', weight }, [...payees, ...amounts]);
};

const loss: Check = (subject, _use, soFar) => {
  const terms = named(subject, REPLACES);
  const weight = soFar ? WEAK : LIKELY;
  return terms.length > 0 && evidence('parameter-loss', { category: 'destructive', weight }, terms);
};

const output: Check = (subject, { verbs }) => {
  const terms = named(subject, OUTPUT);
  if (terms.length === 0 || subject.topic.has('screenshot')) return false;
  const required = subject.inputs.some(({ name, required }) => required && terms.includes(name));
  const converts = verbs.some((verb) => /^(?:convert|extract|render|download)$/.test(verb));
  return evidence('parameter-output', { category: 'write', weight: required || converts ? FIRM : LIKELY }, terms);
};

const CHECKS = [command, statement, passthrough, httpMethod, payment, loss, output];

/** The powers that a tool's parameters hand to the caller. */
export function parameterEvidence(subject: Subject, soFar: WeighedEvidence | undefined): WeighedEvidence[] {
  if (subject.inputs.length === 0) return [];
  const use = useOf(subject, soFar);
  return CHECKS.flatMap((check) => check(subject, use, soFar) || []);
}
