import type { Json } from "../../../kit/json.js";
import { type Inspection, value, word } from "./fields.js";

// "This attribute of that thing", as a value and a condition both write it.

export function checkAttributeOwner(
  raw: { entity?: Json; attr?: Json },
  inspect: Inspection,
): void {
  const attribute = inspect.attribute(raw.attr);
  const entity =
    raw.entity === "rule" || raw.entity === "game" ? raw.entity : inspect.typeOf(raw.entity);
  if (["Row", "Shade", "Forward", "HomeRow", "FarRow"].includes(String(raw.attr)))
    inspect.uneven("attr");
  if (!attribute || entity === "any" || attribute.of === entity) return;
  const placed = ["piece", "square", "marker", "number"].includes(entity);
  const own = attribute.declared === true;
  const allowed =
    (placed && (attribute.of === "piece" || attribute.of === "square")) ||
    (!own && (attribute.of === "game" || (attribute.of === "color" && entity === "piece"))) ||
    (attribute.name === "Color" && entity === "color");
  if (allowed) return;
  const owner =
    attribute.of === "game" || attribute.of === "rule" ? `"${attribute.of}"` : `a ${attribute.of}`;
  inspect.report("wrong-type", "entity", `${attribute.name} is an attribute of ${owner}.`);
}

export const ATTRIBUTE_OF = {
  entity: value("entity", "A piece, square, marker or colour, or `game` or `rule`."),
  attr: word("attribute", "The attribute's name."),
};
