import {
  idOf,
  KNIGHT,
  MAX_PIECE_ID,
  type Marker,
  makeCell,
  PLY,
  type Position,
  type RuleInForce,
  type SearchPosition,
  SIDES,
  type Side,
  sideOf,
} from "../../chess/search/index.js";
import type { PieceTables } from "./piece-tables.js";
import { signOf } from "./tally.js";

// What is bound to happen beyond the search's horizon. A rule that acts as it ends is run out on the
// spot, to see what it does, so no rule is named here.

/** What a rule does as it ends. */
interface Forecast {
  /** What the rule remembered when this was worked out. */
  readonly memory: object | undefined;
  /** The squares where it kills, each with the sides that it kills there. */
  readonly deadly: readonly (readonly [square: number, sides: number])[];
  /** For White, the rest of the change in material. */
  readonly swing: number;
}

/** Much may change before then, so even a gain that cannot be dodged counts a little less. */
const SURE_SHARE = 0.85;
/** The plies after which a frozen piece has lost half of its worth. */
const LONG_FREEZE = 40;
const FOR_EVER = 100;

/** How much of a piece's worth is lost on a deadly square. With time, it can get away. */
function doomShare(pliesLeft: number): number {
  return 0.9 / (Math.max(1, pliesLeft) + 0.7);
}

function pliesLeftOf({ mem, extras }: Position, { until, origin }: Marker): number {
  const last =
    until === "rule" ? extras.rules.find((rule) => rule.origin === origin)?.until : until;
  return typeof last === "number" ? last - mem[PLY] : FOR_EVER;
}

export class Timers {
  /** Null for a rule that does nothing as it ends. */
  private readonly forecasts = new Map<RuleInForce, Forecast | null>();

  constructor(
    private readonly game: SearchPosition,
    private readonly tables: PieceTables,
  ) {}

  /** For White. */
  score(pos: Position): number {
    const { rules, markers } = pos.extras;
    let score = 0;
    for (let index = 0; index < rules.length; index++) {
      const { until } = rules[index];
      const forecast = until === null ? null : this.forecastOf(rules[index]);
      if (until === null || !forecast) continue;
      score += SURE_SHARE * forecast.swing;
      for (const [square, sides] of forecast.deadly)
        if (pos.mem[square] & sides)
          score -= this.worthAt(square) * doomShare(until - pos.mem[PLY]);
    }
    for (let index = 0; index < markers.length; index++) score -= this.lossAt(markers[index]);
    return score;
  }

  private lossAt(marker: Marker): number {
    const { pos } = this.game;
    const { kind, square, inert } = marker;
    if (inert || pos.mem[square] === 0) return 0;
    if (kind === "death-square") return this.worthAt(square) * doomShare(pliesLeftOf(pos, marker));
    if (kind !== "frozen-square") return 0;
    const plies = pliesLeftOf(pos, marker);
    return (this.worthAt(square) * plies) / (plies + LONG_FREEZE) / 2;
  }

  /** For White. */
  private worthAt(square: number): number {
    const { pos } = this.game;
    const cell = pos.mem[square];
    return cell === 0 ? 0 : signOf(sideOf(cell)) * this.tables.of(pos, cell).worth;
  }

  private forecastOf(rule: RuleInForce): Forecast | null {
    const known = this.forecasts.get(rule);
    if (known === null) return null;
    if (known && known.memory === this.game.pos.extras.memory[rule.origin.instance]) return known;
    const forecast = this.game.actsAtEnd(rule) ? this.forecast(rule) : null;
    this.forecasts.set(rule, forecast);
    return forecast;
  }

  private forecast(rule: RuleInForce): Forecast {
    const { pos } = this.game;
    const { squares } = pos.geometry;
    const killed = new Uint8Array(pos.geometry.size);
    for (const side of SIDES)
      for (const square of this.deadlyTo(rule, side)) killed[square] |= side;
    const isSpared = squares.map((square) => !(killed[square] & pos.mem[square]));
    const material = (): number =>
      squares.reduce((sum, square, at) => sum + (isSpared[at] ? this.worthAt(square) : 0), 0);
    const before = material();
    const mark = pos.mark();
    this.game.runOut(rule);
    const swing = material() - before;
    pos.undo(mark);
    const deadly = squares.flatMap((square) =>
      killed[square] ? [[square, killed[square]] as const] : [],
    );
    return { memory: pos.extras.memory[rule.origin.instance], deadly, swing };
  }

  /** Fills the board with strangers, and sees which of them live. */
  private deadlyTo(rule: RuleInForce, side: Side): number[] {
    const { pos } = this.game;
    const mark = pos.mark();
    const filled = pos.geometry.squares.filter((square) => !pos.isRoyal(pos.mem[square]));
    for (const square of filled) pos.write(square, makeCell(KNIGHT, side, MAX_PIECE_ID - square));
    this.game.runOut(rule);
    const alive = new Set(pos.geometry.squares.map((square) => idOf(pos.mem[square])));
    pos.undo(mark);
    return filled.filter((square) => !alive.has(MAX_PIECE_ID - square));
  }
}
