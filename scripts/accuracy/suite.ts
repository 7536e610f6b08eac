export type Figures = { [name: string]: number | string | null | Figures };

export type Bound = { atLeast: number } | { atMost: number };

/** One measurement. Its id is its key in the published figures. */
export interface Suite {
  id: string;
  title: string;
  /** By figure, with a dot between nested names. A figure outside its bound is a regression. */
  bounds: Record<string, Bound>;
  /** Names what the suite needs and this machine lacks. */
  missing(): string | undefined;
  measure(): Figures | Promise<Figures>;
}

export interface Check {
  name: string;
  value: number | undefined;
  bound: Bound;
  holds: boolean;
}

function valueAt(figures: Figures, name: string): number | undefined {
  const value = name.split('.').reduce<unknown>((inner, key) => (inner as Figures | undefined)?.[key], figures);
  return typeof value === 'number' ? value : undefined;
}

/** A figure that was not measured fails its bound. */
export function checkBounds(figures: Figures, bounds: Suite['bounds']): Check[] {
  return Object.entries(bounds).map(([name, bound]) => {
    const value = valueAt(figures, name);
    const holds = value !== undefined && ('atLeast' in bound ? value >= bound.atLeast : value <= bound.atMost);
    return { name, value, bound, holds };
  });
}

export function share(part: number, whole: number): number | null {
  return whole === 0 ? null : Number((part / whole).toFixed(4));
}
