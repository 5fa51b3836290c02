import { isJsonObject, type JsonObject } from "../../../kit/json.js";
import { isInvariant } from "../compiler/dependencies.js";
import { type Part, partsOf } from "../compiler/walk.js";
import { ATTRIBUTES } from "../language/attributes.js";
import { LISTING_COST } from "../language/conditions.js";
import { PROBING_COST, SIMULATION_COST } from "../language/event-facts.js";
import type { Resolved } from "../language/families.js";
import { itemsOf, type Shape } from "../language/fields.js";
import { SCAN_COST } from "../language/piece-filter.js";

// An upper estimate of the fuel that a value or a condition burns, with no test cut short.

/** How big a game is likely to get. */
export interface GameSize {
  readonly squares: number;
  readonly pieces: number;
  readonly markers: number;
  /** In one list. */
  readonly moves: number;
}

/**
 * Plain steps under `steps`, and the number of each question whose price depends on the other
 * passives: `attacked`, `bearing`, `check`, `moves`, `ply`, and `read` with an attribute's name.
 */
export type Work = Map<string, number>;

export interface SplitWork {
  /** Done each time. */
  readonly each: Work;
  /** Done once a list for each side, as long as no move is being simulated. */
  readonly once: Work;
}

const LINE_LENGTH = 8;

function add(work: Work, kind: string, amount: number): void {
  work.set(kind, (work.get(kind) ?? 0) + amount);
}

class Estimator {
  readonly each: Work = new Map();
  readonly once: Work = new Map();

  constructor(private readonly size: GameSize) {}

  /** `times` is how often the parameters are worked out, and `candidates` how many things a filter then tests. */
  params(shape: Shape, params: JsonObject, times: number, candidates: number, work: Work): void {
    const tested = this.reaching(params, candidates);
    for (const part of partsOf(shape, params)) {
      const { sees } = part.field;
      const perTest = sees === "candidate" ? tested : part.key === "square" ? candidates : 1;
      this.part(part, times * (sees === "move" ? this.size.moves : perTest), work);
    }
  }

  part(part: Part, times: number, work: Work): void {
    const { spec, raw, resolved, key } = part;
    if (spec.type === "attribute") this.attribute(String(raw), times, work);
    if (!resolved) add(work, "steps", times / 4);
    else if (work === this.each && spec.type !== "binding" && this.isHoisted(part, resolved)) {
      add(work, "steps", times * (1 + this.lengthOf(resolved)));
      this.form(resolved, 1, this.candidatesOf(part, resolved), this.once);
    } else this.form(resolved, times, this.candidatesOf(part, resolved), work);
    if (key === "attackedBy" || key === "defendedBy") {
      add(work, "steps", (times * this.size.pieces) / 2);
      add(work, "bearing", times * this.reaching(resolved?.params ?? {}, this.size.pieces / 2));
    }
  }

  private isHoisted({ spec }: Part, resolved: Resolved): boolean {
    const isValueOrTest =
      spec.type === "value" || (spec.type === "nested" && spec.family === "condition");
    return isValueOrTest && isInvariant(resolved);
  }

  /**
   * How many pieces get as far as a filter's dearer tests. A type that is named leaves about a
   * quarter of them, and a fact of the move no more than stand on its path.
   */
  private reaching({ pieceType, square }: JsonObject, candidates: number): number {
    const types = pieceType === undefined ? 4 : itemsOf(pieceType).length;
    const most = isJsonObject(square) && "ctx-event" in square ? LINE_LENGTH : candidates;
    return Math.max(1, Math.min(most, (candidates * Math.min(4, types)) / 4));
  }

  private attribute(name: string, times: number, work: Work): void {
    if (name === "InCheck") add(work, "check", times);
    else if (name === "Indestructible") add(work, "bearing", times);
    else if ((ATTRIBUTES.get(name)?.change ?? "layered") === "layered")
      add(work, `read ${name}`, times);
  }

  private countOf(form: string): number {
    const { pieces, markers, squares } = this.size;
    if (form === "piece-filter") return pieces;
    return form === "marker-filter" || form.startsWith("by-") ? markers : squares;
  }

  /** A filter that is asked about one thing tests only that, unless it has a limit. */
  private candidatesOf({ spec, key }: Part, { form, params }: Resolved): number {
    if (spec.type !== "nested" || ["condition", "source", "lifetime"].includes(spec.family))
      return 1;
    const all = this.countOf(form.name);
    if (params.limit !== undefined) return all;
    return key === "attackedBy" || key === "defendedBy" ? all / 2 : 1;
  }

  /** How many items a value gives at most. */
  private lengthOf({ form, params }: Resolved): number {
    if (form.name === "select") return this.size.squares / 2;
    if (form.name === "ctx-event")
      return ["path", "columns", "rows"].includes(String(params.fact)) ? LINE_LENGTH : 1;
    if (!["ctx-attr", "offset", "ctx-build", "if", "calc"].includes(form.name)) return 1;
    const lengths = this.lengthsIn(form.shape, params);
    return form.name === "ctx-build" ? lengths[0] * lengths[1] : Math.max(1, ...lengths);
  }

  private lengthsIn(shape: Shape, params: JsonObject): number[] {
    const lengths = new Map<string, number>();
    for (const { key, spec, resolved } of partsOf(shape, params))
      if (spec.type === "value") add(lengths, key, resolved ? this.lengthOf(resolved) : 1);
    return [...lengths.values()];
  }

  private form(resolved: Resolved, times: number, candidates: number, work: Work): void {
    const { form, params } = resolved;
    const { name, shape } = form;
    const [first = 1, second = 1] = this.lengthsIn(shape, params);
    const isPairwise = [
      "compare",
      "contains",
      "attr-eq",
      "attacks",
      "defends",
      "ctx-build",
    ].includes(name);
    const items = isPairwise ? first * second : first;
    add(
      work,
      "steps",
      times * (2 + 2 * items + candidates * (params.where === undefined ? 0.25 : 2)),
    );
    if (name === "attacked") add(work, "attacked", times * first * (params.by === "both" ? 2 : 1));
    if (name === "attacks" || name === "defends") add(work, "bearing", times * items);
    if (name === "can-move") {
      add(work, "moves", times);
      add(work, "steps", times * (LISTING_COST + this.size.moves * PROBING_COST));
    }
    if (params.fact === "givesCheck") {
      add(work, "check", times);
      add(work, "steps", times * SIMULATION_COST);
    }
    if (name === "after-move" || params.fact === "givesMate") {
      add(work, "check", times);
      add(work, "ply", times);
    }
    if (name === "marker-filter") add(work, "steps", (times * this.size.markers) / 4);
    const [source] = ["pieces", "squares", "markers"].includes(name) ? partsOf(shape, params) : [];
    if (source?.resolved) {
      add(work, "steps", times * SCAN_COST);
      this.form(source.resolved, times, this.countOf(source.resolved.form.name), work);
    } else if (name === "ctx-attr" || name === "attr-eq") {
      for (const part of partsOf(shape, params))
        this.part(part, part.key === "attr" ? times * first : times, work);
    } else if (name === "in-a-row") {
      add(work, "steps", times * (SCAN_COST + this.size.pieces));
      for (const { resolved: filter } of partsOf(shape, params))
        if (filter) this.form(filter, times, this.size.pieces, work);
    } else this.params(shape, params, times, name === "matches" ? first : candidates, work);
  }
}

/** The work of some of a passive's parameters, when it is asked about one piece or move. */
export function workOf(
  shape: Shape,
  params: JsonObject,
  keys: readonly string[],
  size: GameSize,
): SplitWork {
  const estimator = new Estimator(size);
  for (const part of partsOf(shape, params))
    if (keys.includes(part.key)) estimator.part(part, 1, estimator.each);
  return { each: estimator.each, once: estimator.once };
}
