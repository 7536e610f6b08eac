import type { Action, Policy, PolicyNote, Rule } from '../model/decision.ts';
import type { FittedRule } from './fit.ts';
import { type Format, runsUnasked } from './format.ts';

const CHANGES: [Action, Action][] = [
  ['limit', 'approve'],
  ['limit', 'deny'],
  ['approve', 'deny'],
];

export function namesOf(rules: Rule[]): string[] {
  return rules.map((rule) => rule.name);
}

/** Where the format's rules differ from the decisions, and why. */
export function formatNotes(rules: FittedRule[], format: Format): PolicyNote[] {
  const notes: PolicyNote[] = [];
  if (format.unverified) notes.push({ id: 'unverified' });
  if (!format.canAsk && !format.canLimit('')) notes.push({ id: 'allow-or-deny-only' });
  for (const [from, to] of CHANGES) {
    const tools = namesOf(rules.filter((rule) => rule.asked.action === from && rule.expressible.action === to));
    notes.push({ id: 'tightened', from, to, tools });
  }
  const groups = new Map(rules.map((rule) => [rule.namesakes, rule.decision.action]));
  for (const [tools, to] of groups) {
    if (tools.length > 1) notes.push({ id: 'collision', to, tools });
  }
  for (const to of ['approve', 'deny'] as const) {
    const tools = namesOf(rules.filter((rule) => rule.spelling === undefined && rule.decision.action === to));
    notes.push({ id: 'unnameable', to, tools });
  }
  return notes.filter(concernsSomething);
}

/** What the decisions alone would let a reader take for safe. */
export function cautions(rules: Rule[]): PolicyNote[] {
  const unasked = rules.filter((rule) => runsUnasked(rule.decision));
  const flagged = rules.filter((rule) => rule.findings.length > 0);
  const notes: PolicyNote[] = [
    { id: 'findings', tools: namesOf(flagged), findings: [...new Set(flagged.flatMap((rule) => rule.findings))] },
    { id: 'sensitive-read', tools: namesOf(unasked.filter((rule) => rule.category === 'read' && rule.risk !== 'low')) },
  ];
  if (unasked.some((rule) => rule.decision.action === 'limit')) notes.push({ id: 'rate-limit' });
  return notes.filter(concernsSomething);
}

export function coverageNotes({ extraction, rules }: Policy): PolicyNote[] {
  const notes: PolicyNote[] = rules.length === 0 ? [{ id: 'no-tools' }] : [];
  return extraction === 'complete' ? notes : [...notes, { id: 'incomplete', extraction }];
}

function concernsSomething(note: PolicyNote): boolean {
  return !('tools' in note) || note.tools.length > 0;
}
