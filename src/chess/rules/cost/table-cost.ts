import { isJsonObject } from "../../../kit/json.js";
import { type Leg, legsOf, MAX_LEGS } from "../../board/betza.js";
import type { Geometry } from "../../board/geometry.js";
import type { PieceType } from "../../types/basics.js";
import { itemsOf } from "../language/fields.js";
import type { Demand } from "./passives.js";

// Move tables are built once and cached, so they burn no fuel, but a first call has to wait for them.
// Their cost is counted in entries: a way from one square to another.

/** Simulated moves and triggers meet only so many mixes of the passives that come and go. */
const MOST_MIXES = 24;
/** What a table costs beyond its entries, for each pair of squares. */
const OVERHEAD = 0.1;

const NUMBERS = ["RangeBonus", "KingExtraReach"];

function attributeOf({ attr, node }: Demand): string | null {
  const { kind } = node.definition;
  if (kind === "modify-movement-range") return "RangeBonus";
  if (kind === "set-moves-as" || kind === "set-moves-also-as") return "MovesAlsoAs";
  return attr === "MovesAs" ? "MovesAlsoAs" : attr;
}

export function shapesTables(demand: Demand): boolean {
  const { kind } = demand.node.definition;
  const isByKind = ["add-direction", "set-edges", "set-region"].includes(kind);
  return (
    isByKind || ["RangeBonus", "MovesAlsoAs", "KingExtraReach"].includes(attributeOf(demand) ?? "")
  );
}

function mayApplyTo(demand: Demand, type: PieceType): boolean {
  const { filter, affects } = demand.node.raw;
  const picking = demand.node.definition.kind === "add-aura" ? affects : filter;
  const named = isJsonObject(picking) ? itemsOf(picking.pieceType) : [];
  if (attributeOf(demand) === "KingExtraReach" && named.length === 0) return type.id === "king";
  return named.length === 0 || named.some((id) => id === type.id || typeof id !== "string");
}

function entriesOf(
  type: PieceType,
  demands: readonly Demand[],
  types: readonly PieceType[],
  { files, ranks, size }: Geometry,
): number {
  const side = Math.max(files, ranks);
  const notations = new Set([type.betza]);
  let [bonus, reach] = [0, 0];
  for (const demand of demands) {
    const { betza, asType, value, delta } = demand.node.raw;
    const attr = attributeOf(demand);
    const given = demand.depends === "position" ? null : (delta ?? value);
    const amount = typeof given === "number" ? Math.max(0, given) : side;
    if (typeof betza === "string") notations.add(betza);
    if (attr === "RangeBonus") bonus += amount;
    if (attr === "KingExtraReach") reach += amount;
    const model = types.find(({ id }) => id === (asType ?? value));
    if (attr === "MovesAlsoAs") notations.add(model?.betza ?? "QN");
  }
  const lengthOf = ({ dx, dy, range }: Leg): number => {
    const stride = Math.max(Math.abs(dx), Math.abs(dy));
    return 1 + Math.min(range + (stride === 1 ? bonus : 0), side / 2 / stride);
  };
  const legs = [...notations].flatMap(legsOf).slice(0, MAX_LEGS);
  const width = reach === 0 ? 0 : 2 * Math.min(side, reach + 1) + 1;
  return size * (legs.reduce((sum, leg) => sum + lengthOf(leg), width * width) + size * OVERHEAD);
}

/**
 * The entries that one call may have to build under the passives of some rules. `whyNot` builds
 * them again without each rule in turn.
 */
export function tableCost(
  rules: readonly (readonly Demand[])[],
  types: readonly PieceType[],
  geometry: Geometry,
): number {
  const shaping = rules.map((demands) => demands.filter(shapesTables));
  return types.reduce((sum, type) => {
    const byRule = shaping.map((demands) => demands.filter((demand) => mayApplyTo(demand, type)));
    const all = byRule.flat();
    const varying = all.filter(({ depends }) => depends !== "kind");
    const numbers = NUMBERS.filter((attr) =>
      varying.some((demand) => attributeOf(demand) === attr),
    );
    // Numbers add up, so all the passives on one give no more tables than it has values.
    const ways = [
      ...numbers.map(() => geometry.files / 2),
      ...varying.filter((demand) => !NUMBERS.includes(attributeOf(demand) ?? "")).map(() => 2),
    ];
    const mixes = ways.reduce((product, count) => Math.min(MOST_MIXES, product * count), 1);
    const withoutEach = byRule.filter((demands) => demands.length > 0).length;
    return sum + (2 * mixes + withoutEach) * entriesOf(type, all, types, geometry);
  }, 0);
}
