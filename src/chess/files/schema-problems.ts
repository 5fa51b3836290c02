import type * as z from "zod/mini";
import type { Problem } from "../types/basics.js";
import { didYouMean, shown } from "./nearest-name.js";

type Issue = z.core.$ZodIssue;

function pathOf(root: string, keys: readonly PropertyKey[]): string {
  return keys.reduce<string>(
    (path, key) =>
      typeof key === "number" ? `${path}[${key}]` : path ? `${path}.${String(key)}` : String(key),
    root,
  );
}

function complaint(issue: Issue, knownKeys: readonly string[]): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${{ int: "a whole number", array: "a list", object: "an object", string: "a text" }[issue.expected as string] ?? `a ${issue.expected}`}.`;
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}.` : "is too short.";
    case "too_big":
      return issue.origin === "number"
        ? `must be at most ${issue.maximum}.`
        : `is too long: the most is ${issue.maximum}.`;
    case "invalid_value":
      return `must be ${issue.values.map((value) => JSON.stringify(value)).join(" or ")}.`;
    case "unrecognized_keys":
      return `has no field ${shown(issue.keys[0])}.${didYouMean(issue.keys[0], knownKeys)}`;
    default:
      return "is not in a form that is known.";
  }
}

/** Of a union's branches, only one that got past its first type test has something useful to say. */
function flattened(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const branch = issue.errors.find(
    (errors) => !errors.some(({ code, path }) => code === "invalid_type" && path.length === 0),
  );
  return branch
    ? branch.flatMap((inner) => flattened({ ...inner, path: [...issue.path, ...inner.path] }))
    : [issue];
}

/** A schema's findings as plain sentences. `whole` is what the top of the value is called. */
export function schemaProblems(
  issues: readonly Issue[],
  code: string,
  whole: string,
  knownKeys: readonly string[] = [],
): Problem[] {
  return issues.flatMap(flattened).map((issue) => {
    const path = pathOf("", issue.path);
    return { code, path, message: `${path ? `"${path}"` : whole} ${complaint(issue, knownKeys)}` };
  });
}
