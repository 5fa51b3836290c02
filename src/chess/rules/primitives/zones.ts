import type { JsonObject } from "../../../kit/json.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import type { Zone } from "../../board/zone.js";
import {
  flag,
  type Inspection,
  listOf,
  optional,
  type Params,
  whole,
  word,
} from "../language/fields.js";
import { refuseIdle } from "./definition.js";

/** The parameters that name a fixed part of the board: its ranks and its squares together. */
export const ZONE = {
  ranks: optional(
    listOf(whole(1, MAX_BOARD_SIDE, "Ranks, counted from 1 at each side's own edge.")),
  ),
  squares: optional(listOf(word("square", "Squares, beside those ranks."))),
  mirrored: flag("The squares are White's, and Black's are the same with the ranks turned over."),
};

/** Null when the parameters name none. */
export function zoneOf({ ranks, squares, mirrored }: Params<typeof ZONE>): Zone | null {
  return ranks || squares ? { ranks: ranks ?? [], squares: squares ?? [], mirrored } : null;
}

export function checkZone(raw: JsonObject, inspect: Inspection): void {
  if (raw.squares !== undefined && raw.mirrored !== true) inspect.uneven("squares");
  if (raw.squares === undefined) refuseIdle(raw, inspect, ["mirrored"], `without "squares"`);
}

export function checkNeededZone(raw: JsonObject, inspect: Inspection): void {
  checkZone(raw, inspect);
  if (raw.squares === undefined && raw.ranks === undefined)
    inspect.report("invalid-params", "ranks", `This needs "ranks", "squares" or both.`);
}
