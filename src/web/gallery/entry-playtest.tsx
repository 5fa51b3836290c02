import { type ReactNode, useMemo } from "react";
import type { JsonObject } from "../../kit/json.js";
import { outlineOf } from "../builder/model/outline.js";
import { PlaytestPanel } from "../playtest/playtest-panel.js";
import type { Readable } from "./open-entry.js";

const NO_RULE = { valid: null, blocks: new Map() };

export default function EntryPlaytest({ design, game }: Readable): ReactNode {
  const outline = useMemo(
    () => (design.kind === "rule" ? outlineOf(design.rule as JsonObject) : NO_RULE),
    [design],
  );
  return <PlaytestPanel editor={{ outline }} game={design.kind === "variant" ? game : undefined} />;
}
