import type { AssessedTool } from '../model/assessed.ts';
import type { Decision } from '../model/decision.ts';
import { findingTitle } from './findings.ts';
import { explainDecision, VERDICTS } from './policy.ts';
import { agree, quoteTerms } from './terms.ts';

type Flagged = Pick<AssessedTool, 'findings'>;

const AIMED_AT_MODEL = new Set(['model-instructions', 'hidden-characters', 'cross-tool-orders']);

/** True when the definition itself may do harm, whether or not the tool is called. */
export function mayBePoisoned({ findings }: Flagged): boolean {
  return findings.some(({ id }) => AIMED_AT_MODEL.has(id));
}

/** A decision follows the category alone, so it is never shown without the tool's findings. */
export function verdictLabel({ findings }: Flagged, { action }: Decision): string {
  if (findings.length === 0) return VERDICTS[action];
  return `${VERDICTS[action]}, ${action === 'allow' || action === 'limit' ? 'but' : 'and'} flagged`;
}

export function explainVerdict(tool: Flagged, decision: Decision): string {
  const titles = [...new Set(tool.findings.map(({ id }) => findingTitle(id)))];
  if (titles.length === 0) return explainDecision(decision);
  const advice = mayBePoisoned(tool)
    ? 'Hide the tool from the agent until you have read its definition.'
    : 'Read its code before you rely on the policy.';
  return `${explainDecision(decision)} That follows from its category alone, and leaves out the ${agree(titles, 'finding', 'findings')} ${quoteTerms(titles)}. ${advice}`;
}
