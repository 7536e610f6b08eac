import type { KnownCategory } from '../../model/assessment.ts';
import type { Effect } from '../../model/effect.ts';
import { evidence, FIRM, LIKELY, lesser, type RuleId, WEAK, type WeighedEvidence, type Weight } from '../evidence.ts';
import { type Family, hasVerb, LOOKS_UP, siteOf } from '../family.ts';
import { namedInputs } from '../inputs.ts';
import { commandCategory, INTERPRETERS, programName } from '../lexicon/programs.ts';
import type { Subject } from '../subject.ts';

type Judgement = [rule: RuleId, category: KnownCategory, weight: Weight, terms?: string[]];
type Judge = (effect: Effect, subject: Subject) => Judgement | undefined;

const SQL: [KnownCategory, RegExp][] = [
  ['destructive', /^(?:DELETE|DROP|TRUNCATE)/],
  ['write', /^(?:INSERT|UPDATE|UPSERT|MERGE|REPLACE|ALTER|GRANT|REVOKE)/],
  ['read', /^(?:SELECT|SHOW|DESCRIBE|EXPLAIN|WITH|MATCH)/],
];

/** An effect a few calls from the handler is its job; one deep inside a helper may be on a path that it never takes. */
function isDirect({ path }: Effect): boolean {
  return path.length <= 3;
}

function isChosen({ input }: Effect): boolean {
  return input === 'caller' || input === 'argument';
}

function weightOf(effect: Effect): Weight {
  return isDirect(effect) || isChosen(effect) ? FIRM : LIKELY;
}

const judgeProcess: Judge = (effect) => {
  const { input, verb } = effect;
  if (input === 'caller') return ['effect-caller-command', 'execute', FIRM];
  if (verb === undefined) return ['effect-program', 'execute', WEAK, []];
  const category = commandCategory(verb);
  if (category === 'read') return ['effect-program', 'read', WEAK, [verb]];
  if (category) return ['effect-program', category, weightOf(effect), [verb]];
  return ['effect-program', 'execute', INTERPRETERS.has(programName(verb)) && isChosen(effect) ? LIKELY : WEAK, [verb]];
};

const judgeFileWrite: Judge = (effect, subject) => {
  const { input, verb, parameters = [] } = effect;
  if (verb === 'temp') return undefined;
  if (input === 'caller' && verb === 'overwrite') return ['effect-file-write', 'destructive', FIRM];
  // A file at a fixed place, or one named after an id, is usually a cache, a log or a saved token.
  const placed = input === 'caller' || namedInputs(subject, 'path').some((name) => parameters.includes(name));
  return ['effect-file-write', 'write', placed ? FIRM : input === 'argument' ? LIKELY : WEAK];
};

/** Removing the file that the same call wrote, as after a failed download, loses nothing more. */
function undoesWrite({ parameters = [] }: Effect, { effects }: Subject): boolean {
  const written = effects.filter(({ kind }) => kind === 'file-write').map((write) => write.parameters?.join());
  return parameters.length > 0 && written.includes(parameters.join());
}

const judgeFileDelete: Judge = (effect, subject) => {
  if (effect.verb === 'temp') return undefined;
  if (undoesWrite(effect, subject)) return ['effect-file-delete', 'destructive', LIKELY];
  return effect.input === 'caller'
    ? ['effect-file-delete', 'destructive', FIRM]
    : ['effect-file-delete', isChosen(effect) ? 'destructive' : 'write', isChosen(effect) ? LIKELY : WEAK];
};

/** A handler that branches to each method, on a host of the caller's, sends whatever request the caller likes. */
function offersEveryMethod({ effects }: Subject): boolean {
  const methods = effects.filter(({ kind, input }) => kind === 'network' && input === 'caller').map(({ verb }) => verb);
  return ['GET', 'POST', 'DELETE'].every((method) => methods.includes(method));
}

/** A look-up that posts something and deletes it deep in a helper is closing a session or a cursor of its own. */
function tidiesUp(effect: Effect, subject: Subject): boolean {
  const posts = subject.effects.some(({ kind, verb }) => kind === 'network' && verb === 'POST');
  return posts && !isDirect(effect) && hasVerb(subject, LOOKS_UP);
}

const judgeRequest: Judge = (effect, subject) => {
  const method = effect.verb ?? '';
  if (method === 'CALLER' || offersEveryMethod(subject)) return ['effect-caller-method', 'execute', FIRM, []];
  if (method === 'DELETE')
    return ['effect-http', 'destructive', tidiesUp(effect, subject) ? LIKELY : weightOf(effect), [method]];
  if (method === 'PUT' || method === 'PATCH') return ['effect-http', 'write', weightOf(effect), [method]];
  // POST also carries searches, GraphQL queries and sign-ins, so alone it says little.
  if (method === 'POST') return undefined;
  return method === 'GET' || method === 'HEAD' ? ['effect-http', 'read', WEAK, [method]] : undefined;
};

const judgeSql: Judge = (effect, { statedReadOnly }) => {
  if (effect.input === 'caller') return ['effect-caller-sql', 'execute', statedReadOnly ? WEAK : FIRM];
  const keyword = effect.verb?.toUpperCase() ?? '';
  const category = SQL.find(([, pattern]) => pattern.test(keyword))?.[0];
  if (!category) return undefined;
  return ['effect-sql', category, category === 'read' ? WEAK : isDirect(effect) ? FIRM : LIKELY, [keyword]];
};

const JUDGES: Partial<Record<Effect['kind'], Judge>> = {
  process: judgeProcess,
  eval: (effect) => ['effect-eval', 'execute', effect.input === 'caller' ? FIRM : WEAK],
  'file-write': judgeFileWrite,
  'file-delete': judgeFileDelete,
  network: judgeRequest,
  sql: judgeSql,
};

/** What the handler's code does. It can raise any verdict; finding nothing lowers none, as the walk sees only part. */
export function effectEvidence(subject: Subject, family: Family): WeighedEvidence[] {
  return subject.effects.flatMap((effect) => {
    const judgement = JUDGES[effect.kind]?.(effect, subject);
    if (!judgement) return [];
    const [rule, category, weight, terms = effect.parameters ?? []] = judgement;
    const cap = weight > WEAK && effect.input !== 'caller' && family.plumbing.has(siteOf(effect)) ? WEAK : FIRM;
    return evidence(rule, { category, weight: lesser(weight, cap) }, terms, effect.path.at(-1));
  });
}
