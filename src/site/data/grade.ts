import { GRADE_LABELS } from '../../explain/grade.ts';
import type { Grade } from '../../model/assessment.ts';

export interface GradeView {
  letter: Grade['letter'];
  label: string;
  /** Names the letter in CSS classes and addresses. */
  slug: string;
}

export function gradeView(letter: Grade['letter']): GradeView {
  return { letter, label: GRADE_LABELS[letter], slug: letter === '?' ? 'none' : letter.toLowerCase() };
}
