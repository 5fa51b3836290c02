/** "a pawn", "an enemy pawn", "a unicorn". */
export function a(noun: string): string {
  return `${/^(?!uni|eu)[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function capitalised(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}

export function listed(items: readonly string[], conjunction: string): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

export function counted(count: number | string, one: string, many = `${one}s`): string {
  return `${count} ${String(count) === "1" ? one : many}`;
}

/** Joins the parts that are there. */
export function phrase(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

/** "frozen-square" and "FrozenSquare" both give "frozen square". */
export function spaced(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[-_]/g, " ")
    .toLowerCase();
}

export function quoted(words: string): string {
  return `“${words}”`;
}
