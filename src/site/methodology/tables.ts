import { CAPABILITY_LABELS, CAPABILITY_MEANINGS } from '../../explain/capabilities.ts';
import { FINDINGS } from '../../explain/findings.ts';
import { explainGradeRule, GRADE_LABELS } from '../../explain/grade.ts';
import { CATEGORY_LABELS, RISK_LABELS } from '../../explain/labels.ts';
import { VERDICTS } from '../../explain/policy.ts';
import { CATEGORY_MEANINGS } from '../../explain/tool.ts';
import { capabilitySchema, categorySchema, RISK_OF_CATEGORY } from '../../model/assessment.ts';
import { GRADE_CAPS, type GradeReasonId } from '../../model/grade.ts';
import { decisionFor } from '../../policy/decide.ts';

/** The first cell of each row is its heading. */
export interface TableData {
  label: string;
  head: string[];
  rows: string[][];
  numeric?: boolean;
}

export const RUBRIC: TableData = {
  label: 'Categories',
  head: ['Category', 'Meaning', 'Risk', 'Verdict'],
  rows: categorySchema.options.map((category) => [
    CATEGORY_LABELS[category],
    `It ${CATEGORY_MEANINGS[category]}.`,
    RISK_LABELS[RISK_OF_CATEGORY[category]],
    VERDICTS[decisionFor(category).action],
  ]),
};

export const CAPABILITIES: TableData = {
  label: 'Capabilities',
  head: ['Capability', 'Meaning'],
  rows: capabilitySchema.options.map((id) => [CAPABILITY_LABELS[id], `${CAPABILITY_MEANINGS[id]}.`]),
};

export const CHECKS: TableData = {
  label: 'Findings',
  head: ['Finding', 'What we look for'],
  rows: Object.values(FINDINGS).map(({ title, summary }) => [title, summary]),
};

export const GRADE_RULES: TableData = {
  label: 'Grade rules',
  head: ['Best possible grade', 'When'],
  rows: Object.entries(GRADE_CAPS).map(([id, letter]) => [
    `${letter} · ${GRADE_LABELS[letter]}`,
    explainGradeRule(id as GradeReasonId),
  ]),
};
