import { type Assessment, type Category, KNOWN_CATEGORIES, RISK_OF_CATEGORY } from '../model/assessment.ts';
import type { Override } from '../model/override.ts';

/** Unknown is blocked by every preset, so it is the strictest category. */
export const STRICTNESS: Category[] = [...KNOWN_CATEGORIES, 'unknown'];

/** A correction written for an earlier version of the tool may tighten the verdict, but never loosen it. */
export function correct(assessment: Assessment, fingerprint: string, override: Override): Assessment {
  const stale = override.fingerprint !== fingerprint;
  const applied = !stale || STRICTNESS.indexOf(override.category) > STRICTNESS.indexOf(assessment.category);
  const correction = { reason: override.reason, was: assessment.category, stale, applied };
  if (!applied) return { ...assessment, correction };
  const { category } = override;
  return {
    ...assessment,
    category,
    risk: RISK_OF_CATEGORY[category],
    confidence: category === 'unknown' ? 0 : 1,
    correction,
  };
}
