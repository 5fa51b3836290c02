/** `count` of `total`, as a fraction with its 95% confidence interval. */
export interface Share {
  readonly count: number;
  readonly total: number;
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Lengths {
  readonly mean: number;
  readonly median: number;
  readonly shortest: number;
  readonly longest: number;
  /** Both ends of a bar's range are included. */
  readonly histogram: readonly {
    readonly from: number;
    readonly to: number;
    readonly games: number;
  }[];
}

const Z_95 = 1.959964;
const MOST_BARS = 12;
const BAR_WIDTHS = [1, 2, 5, 10, 20, 30, 50, 100, 200, 500];
const WIDEST_BAR = 1000;

function rounded(value: number): number {
  return Math.round(value * 10_000) / 10_000;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Wilson's interval, which stays honest for few games and for shares near 0 or 1. */
export function shareOf(count: number, total: number): Share {
  if (total === 0) return { count, total, share: 0, low: 0, high: 1 };
  const share = count / total;
  const pull = (Z_95 * Z_95) / total;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + (pull * pull) / 4) / (1 + pull);
  const low = rounded(Math.max(0, centre - reach));
  return { count, total, share: rounded(share), low, high: rounded(Math.min(1, centre + reach)) };
}

/** Of at least one game. */
export function lengthsOf(plies: readonly number[]): Lengths {
  const sorted = plies.toSorted((a, b) => a - b);
  const last = sorted.length - 1;
  const width = BAR_WIDTHS.find((step) => sorted[last] / step < MOST_BARS) ?? WIDEST_BAR;
  const histogram = Array.from({ length: Math.floor(sorted[last] / width) + 1 }, (_, bar) => ({
    from: bar * width,
    to: (bar + 1) * width - 1,
    games: sorted.filter((length) => Math.floor(length / width) === bar).length,
  }));
  return {
    mean: rounded(sum(sorted) / sorted.length),
    median: (sorted[Math.floor(last / 2)] + sorted[Math.ceil(last / 2)]) / 2,
    shortest: sorted[0],
    longest: sorted[last],
    histogram,
  };
}

/** The items under each key, in the order in which the keys first appear. */
export function grouped<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}
