import type { Grade, Risk } from '../../model/assessment.ts';
import { colour } from '../terminal.ts';

type Paint = (text: string) => string;

const RISK_PAINTS: Record<Risk, Paint> = {
  low: colour.green,
  medium: colour.yellow,
  high: colour.red,
  critical: (text) => colour.bold(colour.red(text)),
  unknown: colour.magenta,
};

const GRADE_RISKS: Record<Grade['letter'], Risk> = {
  A: 'low',
  B: 'medium',
  C: 'high',
  D: 'critical',
  F: 'critical',
  '?': 'unknown',
};

export function paintRisk(risk: Risk): string {
  return RISK_PAINTS[risk](risk);
}

export function paintGrade(letter: Grade['letter'], text: string): string {
  return RISK_PAINTS[GRADE_RISKS[letter]](text);
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}
