import type { Node } from "oxc-parser";
import { isList, isRecord } from "../../kit/json.js";

function isNode(value: unknown): value is Node {
  return isRecord(value) && typeof value.type === "string" && typeof value.start === "number";
}

/** Visits every node, with its ancestors from the nearest outwards. */
export function walk(
  value: unknown,
  visit: (node: Node, ancestors: readonly Node[]) => void,
  ancestors: readonly Node[] = [],
): void {
  if (isList(value)) for (const item of value) walk(item, visit, ancestors);
  if (!isNode(value)) return;
  visit(value, ancestors);
  walk(Object.values(value), visit, [value, ...ancestors]);
}

export function stringOf(node: Node): string | null {
  return node.type === "Literal" && typeof node.value === "string" ? node.value : null;
}

/** `b` in `a.b` and `a["b"]`. */
export function memberName(node: Node): string | null {
  if (node.type !== "MemberExpression") return null;
  return !node.computed && node.property.type === "Identifier"
    ? node.property.name
    : stringOf(node.property);
}

/** The name that a function, variable, property or method is declared under. */
export function declaredName(node: Node): string | null {
  const name = "id" in node ? node.id : "key" in node ? node.key : null;
  return isNode(name) && name.type === "Identifier" ? name.name : null;
}

/** The names that a file declares for itself, which hide globals of the same name. */
export function localNames(program: Node): Set<string> {
  const names = new Set<string>();
  const declare = (pattern: unknown): void =>
    walk(pattern, (node, ancestors) => {
      const isInType = ancestors.some((ancestor) => ancestor.type === "TSTypeAnnotation");
      const isDefault = ancestors.some(
        (ancestor) => ancestor.type === "AssignmentPattern" && node.start >= ancestor.right.start,
      );
      if (node.type === "Identifier" && !isInType && !isDefault) names.add(node.name);
    });
  walk(program, (node) => {
    if ("id" in node) declare(node.id);
    if ("params" in node) declare(node.params);
    if (node.type.startsWith("Import") && "local" in node) declare(node.local);
  });
  return names;
}

/** Whether an identifier reads a variable, rather than naming a property or a type. */
export function isVariableUse(node: Node, [parent]: readonly Node[]): boolean {
  if (parent.type.startsWith("TS")) return "expression" in parent && parent.expression === node;
  if (parent.type === "MemberExpression") return parent.object === node || parent.computed;
  return !("key" in parent && parent.key === node && !("computed" in parent && parent.computed));
}
