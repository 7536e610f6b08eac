import { split } from 'change-case';
import type { ServerAssessment } from '../model/assessed.ts';
import { type Assessment, type Category, RISK_OF_CATEGORY } from '../model/assessment.ts';
import type { Override } from '../model/override.ts';
import type { Inventory } from '../model/server.ts';
import { correct } from './corrections.ts';
import { gradeServer } from './grade.ts';

/** Raise this with any change that can alter a verdict, so that saved assessments are seen to be stale. */
export const CLASSIFIER_VERSION = '1';

const VERBS: [Category, RegExp][] = [
  ['financial', /^(pay|refund|buy|sell)$/],
  ['destructive', /^(delete|drop|remove|purge)$/],
  ['execute', /^(run|execute|exec|launch|click)$/],
  ['write', /^(create|update|set|add|write|send)$/],
  ['read', /^(get|list|read|search|find)$/],
];

export function assessServer(inventory: Inventory, overrides: Override[] = []): ServerAssessment {
  const tools = inventory.tools.map((tool) => {
    const words = split(tool.name).map((word) => word.toLowerCase());
    const [category = 'unknown', verbs] = VERBS.find(([, pattern]) => words.some((word) => pattern.test(word))) ?? [];
    const evidence = verbs
      ? [{ rule: 'name-verb', source: 'name' as const, category, terms: words.filter((word) => verbs.test(word)) }]
      : [];
    const assessment: Assessment = {
      category,
      risk: RISK_OF_CATEGORY[category],
      confidence: verbs ? 0.8 : 0,
      evidence,
      capabilities: [],
    };
    const override = overrides.find((each) => each.tool === tool.name);
    return {
      ...tool,
      assessment: override ? correct(assessment, tool.fingerprint, override) : assessment,
      findings: tool.marks,
    };
  });
  return { tools, grade: gradeServer(inventory.extraction, tools) };
}
