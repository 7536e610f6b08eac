import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** The higher `skew` is, the more the first items are favoured. */
  pick<T>(items: readonly T[], skew?: number): T;
  sample<T>(items: readonly T[], count: number): T[];
}

export function seededRandom(seed: number): Random {
  const generator = mersenne(seed);
  const next = (): number => uniformFloat64(generator);
  return {
    next,
    pick: <T>(items: readonly T[], skew = 1) => items[Math.floor(next() ** skew * items.length)] as T,
    sample: (items, count) =>
      items
        .map((item) => ({ item, order: next() }))
        .sort((a, b) => a.order - b.order)
        .slice(0, count)
        .map(({ item }) => item),
  };
}
