import {
  ASKS_ATTACKS,
  ASKS_CHECKS,
  ATTACK_COST,
  BEARING_COST,
} from "../language/attack-questions.js";
import { LOOK_AHEAD_COST, PROBING_COST } from "../language/event-facts.js";
import { PASSIVE_COST } from "../primitives/passive-builder.js";
import { OFFER_COST } from "../primitives/special-moves.js";
import { offeredBy, wallsBy } from "./list-length.js";
import type { Demand } from "./passives.js";
import type { GameSize, Work } from "./work.js";

// The fuel that one list of moves may burn under some passives. It follows the engine: a passive's
// question is priced by the passives that answer it, leaving out those that are silenced or under way.

const NOT_SILENCED = ASKS_CHECKS + 1;
/** How many of a square's attackers a ban is asked about, as a rule. */
const ATTACKERS = 2;
/** Each visit stands for many steps of fuel, so an estimate that needs more is far past any budget. */
const MOST_VISITS = 40_000;

function setupCostOf({ role }: Demand): number {
  return role === "ban" || role === "veto" || role === "obligation"
    ? PASSIVE_COST + PROBING_COST
    : PASSIVE_COST;
}

export class ListCost {
  private readonly underWay: Demand["node"][] = [];
  private readonly shaping: readonly Demand[];
  /** A piece's lines depend on the position, so they must be asked for anew after every move. */
  private readonly isVolatile: boolean;
  private readonly bans: readonly Demand[];
  private readonly byAttribute = new Map<string, Demand[]>();
  private visits = 0;
  private withoutAsking: number | null = null;

  constructor(
    private readonly demands: readonly Demand[],
    private readonly size: GameSize,
    /** What the triggers burn in one look-ahead. */
    private readonly plyCost = 0,
  ) {
    const ofPieces = demands.filter(({ role }) => role === "piece");
    const conditional = ofPieces.filter(({ depends }) => depends === "position");
    this.shaping = conditional.length > 0 ? ofPieces : [];
    this.isVolatile = conditional.some(({ isUnbounded }) => isUnbounded);
    this.bans = demands.filter(({ role }) => role === "ban");
    for (const demand of demands) {
      const others = demand.attr === null ? null : (this.byAttribute.get(demand.attr) ?? []);
      if (others && demand.attr) this.byAttribute.set(demand.attr, [...others, demand]);
    }
  }

  /** Each passive's share of the cost. */
  shares(): number[] {
    return this.demands.map((demand) => this.shareOf(demand));
  }

  private shareOf(demand: Demand): number {
    const { moves, pieces } = this.size;
    const each = setupCostOf(demand) + this.price(demand, demand.each, NOT_SILENCED);
    const once = this.price(demand, demand.once, NOT_SILENCED);
    const times = (atRoot: number, simulated: number): number =>
      atRoot * each + 2 * once + simulated * (each + once);
    switch (demand.role) {
      case "ban":
        return times(moves, demand.seesAttacks ? moves : 0);
      case "veto":
        return times(0, moves * demand.share);
      case "offer":
        return times(pieces, 0) + OFFER_COST * offeredBy(demand, this.size);
      case "foresight": {
        // A wall that moves has each move judged with it and without.
        const rounds = this.demands.some((other) => wallsBy(other, this.size) > 1) ? 2 : 1;
        return moves * rounds * (LOOK_AHEAD_COST + this.plyCost);
      }
      case "obligation":
        return times(moves, 0);
      case "blast":
        return times(0, 2 * moves);
      case "attribute":
        return demand.depends === "position" ? times(0, 2 * pieces + moves / 2) : pieces;
      case "action":
        return times(1, 0) + this.attacked(NOT_SILENCED) + pieces;
      case "ending":
        return times(0, 2);
      case "piece": {
        if (this.shaping.length === 0)
          return demand.depends === "kind" ? pieces : times(pieces + moves, 0);
        const simulated = this.isVolatile ? (moves * pieces) / 2 : 3 * moves;
        return demand.depends === "kind" ? simulated : times(2 * moves, simulated);
      }
    }
  }

  private price(demand: Demand, work: Work, silencedFrom: number): number {
    if (++this.visits > MOST_VISITS) return Number.MAX_SAFE_INTEGER;
    // Actions and endings are not consulted by anything, so they silence nothing.
    const asksFreely = demand.role === "action" || demand.role === "ending";
    const from = (level: number): number =>
      asksFreely ? silencedFrom : Math.min(silencedFrom, level);
    let steps = 0;
    this.underWay.push(demand.node);
    for (const [kind, amount] of work) {
      if (kind === "steps") steps += amount;
      else if (kind === "attacked") steps += amount * this.attacked(from(ASKS_ATTACKS));
      else if (kind === "bearing") steps += amount * this.bearing(from(ASKS_ATTACKS));
      else if (kind === "check") steps += amount * this.attacked(from(ASKS_CHECKS));
      else if (kind === "ply") steps += amount * (LOOK_AHEAD_COST + this.plyCost);
      else if (kind === "moves")
        steps += amount * (asksFreely ? this.list() : this.listAhead(work));
      else
        steps +=
          amount *
          this.consulting(this.byAttribute.get(kind.slice("read ".length)) ?? [], silencedFrom);
    }
    this.underWay.pop();
    return steps;
  }

  private consulting(demands: readonly Demand[], silencedFrom: number): number {
    let steps = 0;
    for (const demand of demands) {
      const { node, depends, role } = demand;
      const isSkipped = node.asks >= silencedFrom || this.underWay.includes(node);
      this.visits += 1 / 16;
      if (isSkipped || (depends === "kind" && role !== "ban")) steps += 1;
      else
        steps +=
          setupCostOf(demand) +
          this.price(demand, demand.each, silencedFrom) +
          this.price(demand, demand.once, silencedFrom);
    }
    return steps;
  }

  private tables(silencedFrom: number): number {
    return this.shaping.length === 0 ? 0 : 2 + this.consulting(this.shaping, silencedFrom);
  }

  private bearing(silencedFrom: number): number {
    // Few pairs of pieces are on a line with each other.
    return BEARING_COST + this.tables(silencedFrom) + this.consulting(this.bans, silencedFrom) / 4;
  }

  private attacked(silencedFrom: number): number {
    const asked = (this.isVolatile ? this.size.pieces / 2 : 0) + 2 * ATTACKERS;
    return (
      ATTACK_COST +
      asked * this.tables(silencedFrom) +
      ATTACKERS * this.consulting(this.bans, silencedFrom)
    );
  }

  private list(): number {
    const deciding = this.demands.filter(({ role }) => role !== "action" && role !== "ending");
    this.withoutAsking ??= deciding.reduce((sum, demand) => sum + this.shareOf(demand), 0);
    return this.withoutAsking;
  }

  /** A list that is asked for inside a look-ahead, which leaves out the passives under way. */
  private listAhead(work: Work): number {
    if (!work.has("ply")) return 0;
    return this.demands
      .filter(
        ({ role, node }) => role !== "action" && role !== "ending" && !this.underWay.includes(node),
      )
      .reduce((sum, demand) => sum + this.shareOf(demand), 0);
  }
}
