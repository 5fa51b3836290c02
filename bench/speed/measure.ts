/** Does some work and returns how many units (leaves, plies) that was. */
export type Work = () => number;

export interface Finding {
  readonly name: string;
  readonly figures: string;
  readonly target?: { readonly text: string; readonly met: boolean };
}

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 21);
const WARM_UP_ROUNDS = 12;
// Short slices, so that a change in the machine's speed falls on every contender alike.
const SLICE_MS = 50;

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.ceil(share * sorted.length) - 1)];
}

/** Processor time, so that other programs on the machine disturb the figures less. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function rateOf(work: Work): number {
  const start = cpuSeconds();
  let units = 0;
  while (cpuSeconds() - start < SLICE_MS / 1000) units += work();
  return units / (cpuSeconds() - start);
}

const INTERPRETER_WARM_UP_SECONDS = 20;

/** Work that runs many rules touches so much code that V8 takes this long to compile it all. */
export function warmUp(work: Work): void {
  const start = cpuSeconds();
  while (cpuSeconds() - start < INTERPRETER_WARM_UP_SECONDS) work();
}

/** Each contender's median units a second, over alternating runs after some to warm up. */
export function race<Name extends string>(
  contenders: Readonly<Record<Name, Work>>,
): Record<Name, number> {
  const names = Object.keys(contenders) as Name[];
  const rounds = Array.from({ length: ROUNDS + WARM_UP_ROUNDS }, () =>
    names.map((name) => rateOf(contenders[name])),
  ).slice(WARM_UP_ROUNDS);
  const medians = names.map((name, index) => [
    name,
    percentile(
      rounds.map((rates) => rates[index]),
      0.5,
    ),
  ]);
  return Object.fromEntries(medians);
}

export function rates(byName: Readonly<Record<string, number>>): string {
  const rounded = (rate: number): string =>
    rate >= 1e6 ? `${(rate / 1e6).toFixed(1)}M` : `${(rate / 1e3).toFixed(1)}k`;
  return Object.entries(byName)
    .map(([name, rate]) => `${name} ${rounded(rate)}/s`)
    .join(", ");
}

export function atLeast(ratio: number, wanted: number, of: string): Finding["target"] {
  return { text: `${ratio.toFixed(2)} times ${of} (at least ${wanted})`, met: ratio >= wanted };
}

export function atMost(figure: number, limit: number, unit: string): Finding["target"] {
  return { text: `${figure.toFixed(2)} ${unit} (at most ${limit})`, met: figure <= limit };
}
