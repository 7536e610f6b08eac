import type { Risk } from './assessment.ts';

/** Unknown comes before medium: not knowing is never shown as the milder case. */
export const RISKIEST_FIRST: Risk[] = ['critical', 'high', 'unknown', 'medium', 'low'];

export function riskiestFirst(a: Risk, b: Risk): number {
  return RISKIEST_FIRST.indexOf(a) - RISKIEST_FIRST.indexOf(b);
}

export function byRisk(a: { risk: Risk }, b: { risk: Risk }): number {
  return riskiestFirst(a.risk, b.risk);
}
