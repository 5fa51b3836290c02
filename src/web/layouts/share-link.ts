import { type Problem, type RuleSetting, type Setup, SetupError } from "../../chess/index.js";
import { fixedSettings, isDealt } from "../setup/rule-entries.js";
import {
  hasRule,
  layoutOf,
  POSITION_COUNT,
  suggestedRules,
  USUAL_VARIANT,
  withRules,
} from "../setup/selection.js";
import { layoutOfSketch } from "../setup/sketch.js";
import { sketchFromFen } from "../setup/sketch-fen.js";
import { isPositionNumber } from "../setup/start.js";
import { t } from "./messages.js";

/** A link without `v` is of this version. */
const LINK_VERSION = "1";

function refusal(path: string, message: string): SetupError {
  const problem: Problem = { code: `link.${path}`, path, message };
  return new SetupError([problem]);
}

function positionOf(text: string | null): Pick<Setup, "positionNumber"> {
  if (text === null) return {};
  const positionNumber = /^\s*\d+\s*$/.test(text) ? Number(text) : undefined;
  if (isPositionNumber(positionNumber)) return { positionNumber };
  throw refusal("position", t("link.position", { text, last: POSITION_COUNT - 1 }));
}

/** Completes a link's setup with its layout's name, number and suggested rules. Throws `SetupError`. */
export function withLinkedLayout(given: Setup, query: URLSearchParams): Setup {
  if ((query.get("v") ?? LINK_VERSION) !== LINK_VERSION) throw refusal("v", t("link.too-new"));
  let setup = { ...given, ...positionOf(query.get("position")) };
  if (setup.fen !== undefined && setup.layout === undefined) {
    const read = sketchFromFen(setup.fen, setup);
    if (!read.ok) throw new SetupError(read.problems);
    const name = query.get("name")?.trim() || t("custom.name");
    setup = { ...setup, layout: layoutOfSketch(read.sketch, name, read.rules) };
  }
  return query.get("suggested") === "off" ? setup : withRules(setup, suggestedRules(setup));
}

function ruleText({ rule, plies, chooser, secret }: RuleSetting): string {
  return [rule, plies, chooser, secret && "secret"].filter(Boolean).join(":");
}

/** The `draft` parameter, or null for a draft that it cannot describe. */
function draftText({ draft }: Setup): string | null {
  if (typeof draft !== "object") return draft ? "on" : "";
  const { deck = "on", every, hand } = draft;
  if (every !== undefined || hand !== undefined) return null;
  if (typeof deck === "string") return deck;
  return deck.length > 0 && deck.every((card) => typeof card === "string") ? deck.join(",") : null;
}

/** A query has room only for what is shipped, by its id. */
export function fitsInQuery(setup: Setup): boolean {
  const { variant, rules = [] } = setup;
  const byId = fixedSettings(rules).every(
    ({ rule, filter }) => typeof rule === "string" && !filter,
  );
  return byId && !rules.some(isDealt) && typeof variant !== "object" && draftText(setup) !== null;
}

/** The query of a link to a setup's variant, position, shipped rules and deck. */
export function linkQuery(setup: Setup): string {
  const { variant, fen, positionNumber } = setup;
  const layout = layoutOf(setup);
  const named = fen === undefined && (setup.layout !== undefined || variant === undefined);
  const suggested = named ? suggestedRules(setup) : [];
  const implied = suggested.every((id) => hasRule(setup, id)) ? suggested : [];
  const rules = fixedSettings(setup.rules)
    .filter(({ rule }) => typeof rule === "string")
    .map(ruleText)
    .filter((text) => !implied.includes(text));
  const fields = {
    variant:
      typeof variant === "string" && (variant !== USUAL_VARIANT.id || !(named || fen)) && variant,
    layoutId: named && layout?.id,
    position: isPositionNumber(positionNumber) && String(positionNumber),
    fen: fen?.replaceAll(" ", "_"),
    name: fen && layout?.name,
    rules: rules.join(","),
    draft: draftText(setup),
    hold: typeof setup.draft === "object" && setup.draft.hold === true && "on",
    suggested: implied !== suggested && "off",
  };
  // Slashes, commas and colons are legal in a query, and a link reads better with them.
  const escaped = (text: string): string =>
    encodeURIComponent(text).replace(/%(2F|2C|3A)/g, (code) => decodeURIComponent(code));
  return Object.entries(fields)
    .flatMap(([key, value]) => (value ? [`${key}=${escaped(value)}`] : []))
    .join("&");
}
