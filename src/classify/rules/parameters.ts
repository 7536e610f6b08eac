import { evidence, FIRM, LIKELY, WEAK, type WeighedEvidence } from '../evidence.ts';
import { commandInputs, isFreeText, statementInputs } from '../inputs.ts';
import { among, setOf } from '../lexicon/words.ts';
import type { Subject } from '../subject.ts';

/** Verbs that look at a command or statement, or file it away, without running it. */
const INSPECTS =
  setOf(`explain validate lint format parse analyze analyse check verify convert translate describe search
  find lookup suggest generate review scan estimate optimize help docs save store`);
const STORES = setOf('create add update edit set register save store write put');
const RUNS = setOf('session terminal shell pane window process container pod sandbox job');
const OUTPUT =
  /^(?:output|out|save|dest|destination|download|export)_(?:to_)?(?:path|file|dir|directory|folder|filename|file_path)$|^save_(?:to|as)$/;
const REPLACES = /^(?:overwrite|force_overwrite|drop_existing|delete_existing|hard_delete|permanent(?:ly)?)$/;
const PAYEE = /^(?:to|recipient|to_address|recipient_address|payee|beneficiary|destination|side)$/;
const AMOUNT = /(?:^|_)amount(?:_|$)|^(?:qty|quantity)$/;

export function parameterEvidence(subject: Subject, soFar: WeighedEvidence | undefined): WeighedEvidence[] {
  const { inputs, phrases, topic, statedReadOnly } = subject;
  const named = (pattern: RegExp): string[] => inputs.filter(({ key }) => pattern.test(key)).map(({ name }) => name);
  const verbs = phrases.map(({ verb }) => verb.base);
  const inspects = among(verbs, INSPECTS).length > 0;
  const stores = among(verbs, STORES).length > 0 && among(topic, RUNS).length === 0;
  const firmRead = soFar?.category === 'read' && soFar.weight === FIRM;
  const found: WeighedEvidence[] = [];

  const commands = commandInputs(subject);
  if (commands.length > 0 && !statedReadOnly) {
    found.push(
      evidence(
        'parameter-command',
        { category: 'execute', weight: firmRead || inspects || stores ? LIKELY : FIRM },
        commands,
      ),
    );
  }

  const statements = statementInputs(subject);
  if (statements.length > 0 && !statedReadOnly) {
    const reads = verbs.some((verb) => verb !== 'query') && firmRead;
    found.push(
      evidence(
        'parameter-query',
        { category: 'execute', weight: inspects || stores || reads ? LIKELY : FIRM },
        statements,
      ),
    );
  }

  const method = inputs.find(({ key }) => /^(?:http_|request_)?(?:method|verb)$/.test(key));
  const anyMethod =
    method && (isFreeText(method) || method.values?.some((value) => /^(?:post|put|patch|delete)$/i.test(value)));
  const addresses = named(/^(?:url|uri|path|endpoint|api_path|route)$/);
  if (method && anyMethod && addresses.length > 0 && !stores && !statedReadOnly) {
    found.push(evidence('parameter-method', { category: 'execute', weight: FIRM }, [method.name, ...addresses]));
  }

  const payment = [named(PAYEE), named(AMOUNT)];
  if (payment.every((names) => names.length > 0) && soFar?.category !== 'read') {
    const sends = verbs.some((verb) => /^(?:send|transfer|submit|execute|place)$/.test(verb));
    found.push(evidence('parameter-payment', { category: 'financial', weight: sends ? FIRM : LIKELY }, payment.flat()));
  }

  const replaces = named(REPLACES);
  if (replaces.length > 0)
    found.push(evidence('parameter-loss', { category: 'destructive', weight: soFar ? WEAK : LIKELY }, replaces));

  const outputs = named(OUTPUT);
  if (outputs.length > 0 && !topic.has('screenshot')) {
    const required = inputs.some(({ name, required }) => required && outputs.includes(name));
    const converts = verbs.some((verb) => /^(?:convert|extract|render|download)$/.test(verb));
    found.push(
      evidence('parameter-output', { category: 'write', weight: required || converts ? FIRM : LIKELY }, outputs),
    );
  }
  return found;
}
