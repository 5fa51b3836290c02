function flawOf(value: unknown): string | null {
  if (value === null || typeof value === "string" || typeof value === "boolean") return null;
  if (typeof value === "number") {
    if (Object.is(value, -0)) return "-0";
    return Number.isFinite(value) ? null : String(value);
  }
  if (value === undefined) return "undefined";
  if (typeof value !== "object") return `a ${typeof value}`;
  const prototype: unknown = Object.getPrototypeOf(value);
  if ([Object.prototype, Array.prototype, null].some((plain) => plain === prototype)) return null;
  return `an instance of ${value.constructor.name}`;
}

/** Everything in a value that would not survive being saved as JSON, each with its path. */
export function jsonShapeProblems(value: unknown, name = "value"): string[] {
  const problems: string[] = [];
  const ancestors = new Set<unknown>();

  function visit(part: unknown, path: string): void {
    const flaw = ancestors.has(part) ? "part of a cycle" : flawOf(part);
    if (flaw) problems.push(`${path} is ${flaw}`);
    if (flaw || typeof part !== "object" || part === null) return;
    ancestors.add(part);
    if (Array.isArray(part)) for (const [at, item] of part.entries()) visit(item, `${path}[${at}]`);
    else for (const [key, member] of Object.entries(part)) visit(member, `${path}.${key}`);
    ancestors.delete(part);
  }

  visit(value, name);
  return problems;
}
