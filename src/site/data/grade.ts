import { GRADE_LABELS } from '../../explain/grade.ts';
import type { Grade } from '../../model/assessment.ts';
import type { Completeness } from '../../model/traits.ts';

export interface GradeView {
  letter: Grade['letter'];
  label: string;
  /** Names the grade's colour in CSS classes. */
  tone: string;
}

/** Names the letter in CSS classes and addresses. */
export function gradeSlug(letter: Grade['letter']): string {
  return letter === '?' ? 'none' : letter.toLowerCase();
}

/** A B that rests on part of the tool list must not look or read like reassurance. */
export function gradeView({ grade: { letter }, extraction }: { grade: Grade; extraction: Completeness }): GradeView {
  return letter === 'B' && extraction !== 'complete'
    ? { letter, label: 'Partly known', tone: 'none' }
    : { letter, label: GRADE_LABELS[letter], tone: gradeSlug(letter) };
}
