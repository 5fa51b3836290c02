import type { Problem } from "../../chess/index.js";
import { listText } from "../../messages/index.js";
import { t } from "./messages.js";

const KINDS = ["games", "rules", "variants", "layouts", "seats"] as const;

/** What an import has done so far. */
export class Tally {
  readonly problems: Problem[] = [];
  readonly added = { games: 0, rules: 0, variants: 0, layouts: 0, seats: 0 };
  known = 0;
  unfinished = 0;

  get isEmpty(): boolean {
    return this.known === 0 && KINDS.every((kind) => this.added[kind] === 0);
  }

  count(kind: (typeof KINDS)[number], isNew: boolean): void {
    if (isNew) this.added[kind]++;
    else this.known++;
  }

  report(path: string, message: string): void {
    this.problems.push({ code: "file.refused", path, message });
  }

  text(): string {
    const { added, known, unfinished } = this;
    const things = KINDS.flatMap((kind) =>
      added[kind] > 0 ? t(kind, { count: added[kind] }) : [],
    );
    return [
      things.length > 0 ? t("added", { things: listText(things) }) : t("added.none"),
      ...(known > 0 ? [t("known", { count: known })] : []),
      ...(unfinished > 0 ? [t("unfinished", { count: unfinished })] : []),
    ].join(" ");
  }
}
