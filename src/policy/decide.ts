import type { AssessedTool } from '../model/assessed.ts';
import type { Category } from '../model/assessment.ts';
import type { Action, Decision, Policy, PolicySubject, PolicyTool, Preset } from '../model/decision.ts';
import { InputError } from '../model/errors.ts';
import type { Completeness } from '../model/traits.ts';

export const ALLOW: Decision = { action: 'allow' };
export const APPROVE: Decision = { action: 'approve' };
export const DENY: Decision = { action: 'deny' };

const PRESETS: Record<Preset, Record<Category, Decision>> = {
  balanced: {
    read: ALLOW,
    write: { action: 'limit', perMinute: 30 },
    execute: { action: 'limit', perMinute: 10 },
    destructive: APPROVE,
    financial: APPROVE,
    unknown: DENY,
  },
  strict: { read: ALLOW, write: APPROVE, execute: APPROVE, destructive: DENY, financial: DENY, unknown: DENY },
  'read-only': { read: ALLOW, write: DENY, execute: DENY, destructive: DENY, financial: DENY, unknown: DENY },
};

const STRICTNESS: Record<Action, number> = { allow: 0, limit: 1, approve: 2, deny: 3 };

export function decisionFor(category: Category, preset: Preset = 'balanced'): Decision {
  return PRESETS[preset][category];
}

export function isStricter(one: Decision, other: Decision): boolean {
  if (one.action === 'limit' && other.action === 'limit') return one.perMinute < other.perMinute;
  return STRICTNESS[one.action] > STRICTNESS[other.action];
}

export function policyTool({ name, assessment, findings }: AssessedTool): PolicyTool {
  const ids = new Set(findings.map((finding) => finding.id));
  return { name, category: assessment.category, risk: assessment.risk, findings: [...ids] };
}

export function policySubject(server: { extraction: Completeness; tools: AssessedTool[] }): PolicySubject {
  return { extraction: server.extraction, tools: server.tools.map(policyTool) };
}

/** The preset's decision for each tool, except where `choices` has the reader's own. */
export function decide(
  { extraction, tools }: PolicySubject,
  preset: Preset = 'balanced',
  choices: ReadonlyMap<string, Decision> = new Map(),
): Policy {
  const names = new Set(tools.map((tool) => tool.name));
  for (const name of choices.keys()) {
    if (!names.has(name)) throw new InputError(`This server has no tool named "${name}".`);
  }
  const rules = tools.map((tool) => ({
    ...tool,
    decision: choices.get(tool.name) ?? decisionFor(tool.category, preset),
  }));
  return { extraction, rules };
}
