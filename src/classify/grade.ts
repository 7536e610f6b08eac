import type { AssessedTool, ToxicFlow } from '../model/assessed.ts';
import type { Grade } from '../model/assessment.ts';
import { GRADE_CAPS, type GradeReasonId } from '../model/grade.ts';
import type { Completeness } from '../model/traits.ts';

/** Findings that suggest an attempt to steer the model. The others are more often mistakes. */
const STEERING = new Set(['model-instructions', 'hidden-characters', 'cross-tool-orders']);

/** The grade is the worst cap among the reasons that hold. Reasons are listed worst first. */
export function gradeServer(extraction: Completeness, tools: AssessedTool[], toxicFlow?: ToxicFlow): Grade {
  if (tools.length === 0) return { letter: '?', reasons: [{ id: 'no-tools', tools: [] }] };
  const named = (test: (tool: AssessedTool) => boolean): string[] => tools.filter(test).map(({ name }) => name);
  const rated = (risk: string): string[] => named(({ assessment }) => assessment.risk === risk);
  const candidates: { id: GradeReasonId; tools: string[] }[] = [
    { id: 'steering-findings', tools: named(({ findings }) => findings.some(({ id }) => STEERING.has(id))) },
    { id: 'flaw-findings', tools: named(({ findings }) => findings.some(({ id }) => !STEERING.has(id))) },
    { id: 'critical-tools', tools: rated('critical') },
    { id: 'high-tools', tools: rated('high') },
    { id: 'unknown-tools', tools: rated('unknown') },
    {
      id: 'toxic-flow',
      tools: toxicFlow ? [...new Set([...toxicFlow.sensitive, ...toxicFlow.untrusted, ...toxicFlow.sends])].sort() : [],
    },
    { id: 'medium-tools', tools: rated('medium') },
  ];
  const reasons = candidates.filter((reason) => reason.tools.length > 0);
  if (extraction !== 'complete') reasons.push({ id: 'incomplete-list', tools: [] });
  const [worst = { id: 'read-only' as const, tools: [] }, ...rest] = reasons;
  return { letter: GRADE_CAPS[worst.id], reasons: [worst, ...rest] };
}
