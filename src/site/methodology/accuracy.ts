import { counted } from '../../explain/count.ts';
import { CATEGORY_LABELS } from '../../explain/labels.ts';
import { categorySchema, KNOWN_CATEGORIES } from '../../model/assessment.ts';
import figures from './figures.json' with { type: 'json' };
import type { TableData } from './tables.ts';

const { heldOut, tuning } = figures.gold;
type Scores = typeof heldOut.random;

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function sampleSize({ n, servers }: { n: number; servers: number }): string {
  return `${counted(n, 'tool')} of ${counted(servers, 'server')}`;
}

/** A count beside its share, because the rare categories have few tools. */
function dangerousShare(share: number, { confusion }: typeof heldOut): string {
  const total = [confusion.execute, confusion.destructive, confusion.financial]
    .flatMap((row) => Object.values(row))
    .reduce((sum, count) => sum + count, 0);
  return `${percent(share)} (${Math.round(share * total)} of ${total})`;
}

const EXACT = 'Exactly the label';
const DEFENSIBLE = 'The label, or its defensible alternative';
const CALLED_READ = 'Dangerous tools called Read';

const MEASURES: [label: string, show: (scores: typeof heldOut) => string][] = [
  [EXACT, ({ strict }) => percent(strict)],
  [DEFENSIBLE, ({ lenient }) => percent(lenient)],
  ['Macro-F1 over the five categories', ({ macroF1 }) => macroF1.toFixed(2)],
  [CALLED_READ, (scores) => dangerousShare(scores.dangerousMiss, scores)],
  ['Dangerous tools called Read or Write', (scores) => dangerousShare(scores.underRating, scores)],
  ['Reads called anything else', ({ falseAlarm }) => percent(falseAlarm)],
  ['Unknown', ({ unknown }) => percent(unknown)],
  ['Calibration error of the confidence', ({ ece }) => ece.toFixed(3)],
];

export const ACCURACY: TableData = {
  label: 'Accuracy',
  numeric: true,
  head: ['Measure', 'Held out', 'Tuning'],
  rows: MEASURES.map(([label, show]) => [label, show(heldOut), show(tuning)]),
};

export const CONFUSION: TableData = {
  label: 'Confusion matrix',
  numeric: true,
  head: ['Label', ...categorySchema.options.map((answer) => CATEGORY_LABELS[answer])],
  rows: KNOWN_CATEGORIES.map((label) => [
    CATEGORY_LABELS[label],
    ...categorySchema.options.map((answer) => String(heldOut.confusion[label][answer])),
  ]),
};

function comparisonRow(label: string, { n, strict, lenient, dangerousMiss, underRating }: Scores): string[] {
  return [label, String(n), ...[strict, lenient, dangerousMiss, underRating].map(percent)];
}

export const COMPARISON: TableData = {
  label: 'Comparison with Intercept',
  numeric: true,
  head: ['Answers', 'Tools', 'Exact', 'Defensible', 'Dangerous called Read', 'Called Read or Write'],
  rows: [
    comparisonRow('mcp-risk', heldOut.peerRows.product),
    comparisonRow('Intercept', heldOut.peerRows.peer),
    comparisonRow('mcp-risk, without “other”', heldOut.peerRowsWithoutOther.product),
    comparisonRow('Intercept, without “other”', heldOut.peerRowsWithoutOther.peer),
  ],
};

const { withCode, wordsOnly } = figures.source;
const SOURCE_MEASURES: [label: string, show: (scores: typeof withCode) => string][] = [
  [EXACT, ({ strict }) => percent(strict)],
  [DEFENSIBLE, ({ lenient }) => percent(lenient)],
  [CALLED_READ, ({ dangerousCalledRead, dangerous }) => `${dangerousCalledRead} of ${dangerous}`],
  ['Caught, of tools whose words understate their code', ({ caught, understated }) => `${caught} of ${understated}`],
];

export const FROM_SOURCE: TableData = {
  label: 'Accuracy from source',
  numeric: true,
  head: ['Measure', 'With the code', 'Words only'],
  rows: SOURCE_MEASURES.map(([label, show]) => [label, show(withCode), show(wordsOnly)]),
};
