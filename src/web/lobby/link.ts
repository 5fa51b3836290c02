import {
  COLORS,
  cards,
  decks,
  nearestName,
  type RuleSetting,
  type Setup,
  SetupError,
} from "../../chess/index.js";
import { withLinkedLayout } from "../layouts/share-link.js";
import { LINK_KEYS } from "./link-keys.js";
import { t } from "./messages.js";

function items(list: string): string[] {
  return list
    .split(",")
    .map((item) => item.trim())
    .filter((item) => item !== "");
}

/** `mr-freeze`, `mr-freeze:6`, `mr-freeze:6:black` or `mr-freeze:black:secret`. */
function ruleSetting(text: string): RuleSetting {
  const [rule, ...options] = text.split(":");
  const chooser = COLORS.find((color) => options.includes(color));
  const length = options.find((option) => /^\d+$/.test(option));
  const secret = options.includes("secret");
  if (options.some((option) => ![chooser, length, "secret"].includes(option))) {
    throw new SetupError([{ code: "link.rule", path: "rules", message: t("link.rule", { text }) }]);
  }
  return {
    rule,
    ...(chooser && { chooser }),
    ...(length && { plies: Number(length) }),
    ...(secret && { secret }),
  };
}

/** A yes or a no, a deck's id, or the ids of the cards. */
function draftSetting(text: string): Setup["draft"] {
  const word = text.trim().toLowerCase();
  if (["", "1", "true", "on", "yes"].includes(word)) return true;
  if (["0", "false", "off", "no"].includes(word)) return false;
  // A misspelt deck is passed on as a deck, so that the refusal suggests the right one.
  const nearest = nearestName(
    word,
    [...decks, ...cards].map(({ id }) => id),
  );
  const isDeck = !word.includes(",") && decks.some(({ id }) => id === nearest);
  return { deck: isDeck ? word : items(text) };
}

/** Cards are held from the deck that `draft` names, or else from the usual one. */
function withHolding(draft: Setup["draft"]): Setup["draft"] {
  return { ...(typeof draft === "object" && draft), hold: true };
}

/** The setup that a link asks for. Throws `SetupError`; what the ids and the FEN mean is left to `create`. */
export function setupFromLink(search: string): Setup {
  const query = new URLSearchParams(search);
  const [fen, rules, seed, draft, variant, layout, hold] = LINK_KEYS.map((key) => query.get(key));
  const setup = {
    ...(fen !== null && { fen }),
    ...(rules !== null && { rules: items(rules).map(ruleSetting) }),
    ...(seed && { seed: /^\d{1,15}$/.test(seed) ? Number(seed) : seed }),
    ...(draft !== null && { draft: draftSetting(draft) }),
    ...(hold !== null &&
      draftSetting(hold) !== false && { draft: withHolding(draftSetting(draft ?? "")) }),
    ...(variant !== null && { variant }),
    ...(layout !== null && { layout }),
  };
  return withLinkedLayout(setup, query);
}
