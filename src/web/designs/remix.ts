import { allRules } from "../../chess/catalog/shipped.js";
import { hashJson } from "../../kit/hash-json.js";
import type { JsonObject } from "../../kit/json.js";
import { sameJson } from "../../kit/same-json.js";
import { t } from "./messages.js";
import { type GivenWords, type OwnRule, playable } from "./own-rules.js";

export function wordsOf({ description, primitives }: JsonObject): GivenWords | undefined {
  return typeof description === "string"
    ? { description, blocks: hashJson(primitives) }
    : undefined;
}

function generatedWords(rule: JsonObject): GivenWords | undefined {
  const { description, ...bare } = rule;
  const isGenerated = description !== undefined && description === playable(bare)?.description;
  return isGenerated ? wordsOf(rule) : undefined;
}

/**
 * A rule after an edit. Once its blocks change, it gives up words that the player did not write and
 * that may now be untrue: a shipped rule's name and description, a friend's, or generated sentences.
 */
export function edited(own: OwnRule, next: JsonObject): OwnRule {
  const { description, ...undescribed } = next;
  const given = own.given ?? generatedWords(own.rule);
  const isChanged = ({ primitives }: JsonObject): boolean => !sameJson(primitives, next.primitives);
  const original = allRules.find(
    (shipped) =>
      isChanged(shipped) &&
      (sameJson(shipped.primitives, own.rule.primitives) ||
        (description !== undefined && shipped.description === description)),
  );
  const isStale =
    (original && original.description === description) ||
    (given && given.description === description && given.blocks !== hashJson(next.primitives));
  const name = original && next.name === original.name && t("remix.name", { name: original.name });
  const rule = { ...(isStale ? undescribed : next), ...(name && { name }) };
  return { ...own, rule, ...(given && { given }) };
}
