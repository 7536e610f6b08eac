import type { Grade } from './assessment.ts';

/** The best letter that a server can have while each reason holds. Power alone never takes it below C. */
export const GRADE_CAPS = {
  'steering-findings': 'F',
  'flaw-findings': 'D',
  'critical-tools': 'C',
  'high-tools': 'C',
  'unknown-tools': 'C',
  'toxic-flow': 'C',
  'medium-tools': 'B',
  'incomplete-list': 'B',
  'read-only': 'A',
  'no-tools': '?',
} as const satisfies Record<string, Grade['letter']>;
export type GradeReasonId = keyof typeof GRADE_CAPS;
