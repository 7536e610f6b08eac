import type { AssessedTool, ToxicFlow } from '../model/assessed.ts';
import type { Assessment, Capability, Category } from '../model/assessment.ts';
import type { Effect } from '../model/effect.ts';
import { commandInputs, pathInputs, statementInputs, urlInputs } from './inputs.ts';
import { verbOf } from './lexicon/index.ts';
import { among, nounsOf, setOf } from './lexicon/words.ts';
import type { Subject } from './subject.ts';

const SECRETS = nounsOf('credential secret password passphrase mnemonic kubeconfig cookie totp keychain');
const SECRET_KINDS = setOf(
  'api access private secret auth oauth bearer refresh session signing master service admin account license',
);
const NOT_THE_VALUE = nounsOf(
  'metadata name detail info information public publishable scanning alert policy strength type schema',
);
const HANDS_OVER = setOf('get read fetch retrieve show reveal export dump return view decrypt extract obtain list');
const MINTS = setOf('create generate regenerate rotate issue');
const PRIVATE =
  nounsOf(`email mail inbox gmail message chat conversation dm sms contact calendar clipboard screenshot screen
  pane terminal scrollback env customer patient employee payroll invoice payment charge transaction order billing bank
  balance portfolio subscription row record note memory drive vault cookie secret credential password log recording
  attachment thread mailbox draft`);
const PUBLIC = nounsOf(
  'public blockchain onchain on-chain block news wikipedia dns documentation docs orderbook book commit',
);
const FILE_CONTENT = nounsOf('file content contents text document line');
const OUTSIDERS =
  nounsOf(`web webpage website internet url html browser scrape crawl email mail inbox gmail message comment
  issue ticket review tweet post feed rss news article thread discussion transcript reddit forum wikipedia readme`);
const SENDS = setOf(
  'send post publish reply forward share upload tweet comment notify broadcast invite push email sms dm respond',
);
const PUBLISHED = nounsOf('comment issue post tweet message reply gist webhook email discussion review');

type Detector = (subject: Subject, category: Category) => string[] | undefined;

const orNone = (terms: string[]): string[] | undefined => (terms.length > 0 ? terms : undefined);

function verbsOf({ phrases, signals }: Subject): string[] {
  return [...phrases.map(({ verb }) => verb.base), verbOf(signals.lead[0])?.base ?? ''];
}

/** What the tool acts on, by its name and by the object of its description. */
function thingsOf({ words, signals }: Subject): string[] {
  return [...words, ...signals.object];
}

/** The parameters that the code passes on, joined with those whose names say so. Defined if either shows it. */
function chosen(subject: Subject, kinds: Effect['kind'][], byName: string[]): string[] | undefined {
  const effects = subject.effects.filter(({ kind, input }) => kinds.includes(kind) && input === 'caller');
  const terms = [...new Set([...byName, ...effects.flatMap(({ parameters = [] }) => parameters)])];
  return effects.length > 0 ? terms : orNone(terms);
}

const credentials: Detector = (subject) => {
  const { phrases, signals, words } = subject;
  const verbs = among(verbsOf(subject), HANDS_OVER);
  const mints = among(verbsOf(subject), MINTS).length > 0;
  if ((verbs.length === 0 && !mints) || among(thingsOf(subject), NOT_THE_VALUE).length > 0) return undefined;
  if (signals.negated.some((word) => SECRETS.has(word) || /^values?$/.test(word))) return undefined;
  // Lists of secrets and keys give their names; the values take a call of their own.
  if (verbs.includes('list') && !subject.topic.has('values')) return undefined;
  for (const objects of [
    words.slice(0, words.lastIndexOf(phrases[0]?.head ?? '') + 1 || undefined),
    [...signals.object.filter((word) => word !== signals.head[0]), ...signals.head],
  ]) {
    const last = objects.at(-1) ?? '';
    const head = /^values?$/.test(last) ? (objects.findLast((word) => SECRETS.has(word)) ?? '') : last;
    // Whoever creates a secret or a password supplies it, but a new key or token comes back.
    if (SECRETS.has(head) && verbs.length > 0) return [head];
    const kinds = among(objects, SECRET_KINDS);
    if (/^(?:keys?|tokens?)$/.test(head) && kinds.length > 0 && !subject.near.has('wallet')) return [...kinds, head];
    if (/^(?:keys?)$/.test(head) && kinds.includes('private')) return ['private', head];
    if (head === 'string' && objects.includes('connection')) return ['connection', head];
    if (head === 'phrase' && objects.includes('seed')) return ['seed', head];
  }
  return undefined;
};

const sensitiveData: Detector = (subject, category) => {
  const secrets = credentials(subject, category);
  if (secrets) return secrets;
  const statements = statementInputs(subject);
  if (category === 'execute')
    return chosen(subject, ['process', 'eval', 'sql'], [...commandInputs(subject), ...statements]);
  if (category !== 'read') return undefined;
  const things = thingsOf(subject);
  const reads = among(verbsOf(subject), HANDS_OVER).some((verb) => verb !== 'list');
  const files = reads && pathInputs(subject).length > 0 ? among(things, FILE_CONTENT) : [];
  const variables = things.includes('environment') && things.includes('variables') ? ['environment', 'variables'] : [];
  const topics = among(subject.topic, PUBLIC).length > 0 ? [] : among(things, PRIVATE);
  return chosen(subject, ['file-read', 'sql'], [...topics, ...files, ...variables, ...statements]);
};

const untrustedContent: Detector = (subject, category) => {
  const browses = subject.phrases.some(({ verb }) => verb.base === 'navigate');
  if (category !== 'read' && !browses && !(category === 'execute' && urlInputs(subject).length > 0)) return undefined;
  const pullRequests = subject.topic.has('pull') && among(subject.topic, nounsOf('request')).length > 0 ? ['pull'] : [];
  return chosen(
    subject,
    ['network'],
    [
      ...among(thingsOf(subject), OUTSIDERS),
      ...pullRequests,
      ...urlInputs(subject).filter((name) => /ur[li]/i.test(name)),
    ],
  );
};

const sendsData: Detector = (subject, category) => {
  const verbs = verbsOf(subject);
  const writes = category !== 'read' && category !== 'destructive';
  const typed = category === 'execute';
  const publishes = verbs.some((verb) => verb === 'create' || verb === 'add')
    ? among(
        subject.phrases.flatMap(({ head }) => head ?? []),
        PUBLISHED,
      )
    : [];
  // A request to an address that the caller writes carries data out in the address itself.
  const addresses =
    category === 'read' || typed ? urlInputs(subject).filter((name) => /^(?:target_?)?urls?$/i.test(name)) : [];
  return chosen(
    subject,
    ['network'],
    [...(writes && !typed ? [...among(verbs, SENDS), ...publishes] : []), ...addresses],
  );
};

const DETECTORS: Record<Capability, Detector> = {
  credentials,
  'sensitive-data': sensitiveData,
  'untrusted-content': untrustedContent,
  'sends-data': sendsData,
  'caller-path': (subject) => chosen(subject, ['file-read', 'file-write', 'file-delete'], pathInputs(subject)),
  'caller-url': (subject) => chosen(subject, ['network'], urlInputs(subject)),
  'caller-sql': (subject) => chosen(subject, ['sql'], statementInputs(subject)),
  'caller-command': (subject, category) => {
    const code = subject.inputs
      .filter(({ key }) => /^(?:code|keys|expression|function)$/.test(key))
      .map(({ name }) => name);
    return chosen(
      subject,
      ['process', 'eval'],
      category === 'read' ? [] : [...commandInputs(subject), ...(category === 'execute' ? code : [])],
    );
  },
};

/** `judged` pairs each definition of the tool with its own category. */
export function capabilitiesOf(judged: { subject: Subject; category: Category }[]): Assessment['capabilities'] {
  return (Object.keys(DETECTORS) as Capability[]).flatMap((id) => {
    const found = judged
      .map(({ subject, category }) => DETECTORS[id](subject, category))
      .filter((terms) => terms !== undefined);
    return found.length > 0 ? { id, terms: [...new Set(found.flat())].slice(0, 8) } : [];
  });
}

/** Defined when a server can read private data, take in an outsider's text and send data out. */
export function toxicFlowOf(tools: AssessedTool[]): ToxicFlow | undefined {
  const having = (capability: Capability): string[] =>
    tools
      .filter(({ assessment }) => assessment.capabilities.some(({ id }) => id === capability))
      .map(({ name }) => name);
  const flow = {
    sensitive: having('sensitive-data'),
    untrusted: having('untrusted-content'),
    sends: having('sends-data'),
  };
  return Object.values(flow).every((names) => names.length > 0) ? flow : undefined;
}
