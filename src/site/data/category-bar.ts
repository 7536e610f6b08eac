import { formatNumber } from '../../explain/count.ts';
import { CATEGORY_LABELS } from '../../explain/labels.ts';
import { type Category, categorySchema } from '../../model/assessment.ts';

/** `x` and `width` are SVG percentages, because the Content-Security-Policy rules out style attributes. */
export interface Segment {
  category: Category;
  label: string;
  count: string;
  x: string;
  width: string;
}

// One destructive tool among three hundred must still be seen.
const MIN_SHARE = 0.015;

export function percent(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

export function categoryBar(tools: { category: Category }[]): Segment[] {
  const parts = categorySchema.options
    .map((category) => ({ category, count: tools.filter((tool) => tool.category === category).length }))
    .filter(({ count }) => count > 0)
    .map((part) => ({ ...part, share: Math.max(part.count / tools.length, MIN_SHARE) }));
  const whole = parts.reduce((sum, { share }) => sum + share, 0);
  let start = 0;
  return parts.map(({ category, count, share }) => {
    const x = percent(start / whole);
    start += share;
    return { category, label: CATEGORY_LABELS[category], count: formatNumber(count), x, width: percent(share / whole) };
  });
}
