import type { Category, Risk } from './assessment.ts';
import type { Completeness } from './traits.ts';

export type Decision = { action: 'allow' | 'approve' | 'deny' } | { action: 'limit'; perMinute: number };
export type Action = Decision['action'];

export const PRESET_NAMES = ['balanced', 'strict', 'read-only'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

export const FORMAT_NAMES = ['policylayer', 'intercept', 'claude-code', 'codex', 'gemini', 'cedar', 'cursor'] as const;
export type FormatName = (typeof FORMAT_NAMES)[number];

export const MAX_PER_MINUTE = 1_000_000;

/** Reads a decision as people give it: `allow`, `ask`, `block`, or a number of calls a minute. */
export function parseDecision(text: string): Decision | undefined {
  if (text === 'allow') return { action: 'allow' };
  if (text === 'ask') return { action: 'approve' };
  if (text === 'block' || text === 'deny') return { action: 'deny' };
  const perMinute = /^\d+$/.test(text) ? Number(text) : 0;
  return perMinute >= 1 && perMinute <= MAX_PER_MINUTE ? { action: 'limit', perMinute } : undefined;
}

/** What a policy needs to know about a tool. */
export interface PolicyTool {
  name: string;
  category: Category;
  risk: Risk;
  /** The ids of its findings. */
  findings: string[];
}

export interface PolicySubject {
  extraction: Completeness;
  tools: PolicyTool[];
}

export type Rule = PolicyTool & { decision: Decision };

/** One decision per tool, before any format has had its say. */
export interface Policy {
  extraction: Completeness;
  rules: Rule[];
}

/** What an encoded policy does to a tool that it does not name. */
export type OtherTools = 'denied' | 'client-default' | 'unchanged';

/** Something that the reader must know about an encoded policy. */
export type PolicyNote =
  | { id: 'tightened'; from: Action; to: Action; tools: string[] }
  | { id: 'collision'; to: Action; tools: string[] }
  | { id: 'unnameable'; to: Action; tools: string[] }
  | { id: 'server-blocked'; tools: string[] }
  | { id: 'sensitive-read'; tools: string[] }
  | { id: 'findings'; findings: string[]; tools: string[] }
  | { id: 'incomplete'; extraction: Completeness }
  | { id: 'no-tools' | 'rate-limit' | 'unverified' | 'allow-or-deny-only' };

export interface EncodedPolicy {
  format: FormatName;
  /** The file's content, ending in a newline. */
  text: string;
  /** The decisions that the text enforces, which may be stricter than those asked for. */
  rules: Rule[];
  otherTools: OtherTools;
  notes: PolicyNote[];
}
