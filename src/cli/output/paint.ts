import wrapAnsi from 'wrap-ansi';
import { SAVE_TOOLS_LIST } from '../../explain/extraction.ts';
import type { Grade, Risk } from '../../model/assessment.ts';
import { colour, plain } from '../terminal.ts';

/** Room for the deepest indentation that a report puts in front of a sentence. */
const MARGIN = 8;
const MIN_WIDTH = 40;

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

/** A sentence as lines that fit the terminal. In a pipe it stays whole, so that it can be searched. */
export function wrap(sentence: string): string[] {
  const { columns } = process.stdout;
  if (!columns) return [sentence];
  const [first = '', ...rest] = wrapAnsi(sentence, Math.max(columns - MARGIN, MIN_WIDTH)).split('\n');
  return [first, ...indent(rest)];
}

/** Commands have lines of their own and are never wrapped, so that they can be copied. */
export function adviceLines(advice: string, commands: string[]): string[] {
  return [...wrap(advice), ...indent(indent(commands.map((command) => colour.cyan(plain(command)))))];
}

export function saveToolsListLines(): string[] {
  return ['', ...adviceLines(SAVE_TOOLS_LIST.advice, SAVE_TOOLS_LIST.commands)];
}
