import { sideFor, sideOf } from "../../board/cell.js";
import type { CaptureResult } from "../../board/compiled-rules.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { treatsSidesAlike } from "../language/context.js";
import { flag, nested, oneOf, optional, whole, withDefault, word } from "../language/fields.js";
import { PIECE_PASSIVE, type Primitive, primitive, refuseIdle } from "./definition.js";

// Mechanics that change what a capture does.

export const COMBAT: readonly Primitive[] = [
  primitive({
    kind: "absorb-damage-with-attribute",
    category: "mechanic",
    summary: "A counter takes damage before hit points do, and is used up by it.",
    shape: { ...PIECE_PASSIVE, attr: word("attribute", "A piece counter of this rule.") },
    harmless: true,
    check: (raw, inspect) => {
      const attribute = inspect.attribute(raw.attr);
      if (attribute && (attribute.of !== "piece" || !attribute.declared)) {
        inspect.report(
          "invalid-params",
          "attr",
          "Only a piece counter that this rule declares can absorb damage.",
        );
      }
    },
    declare: (p, builder) => {
      builder.flag("hasDamage");
      builder.trait((traits) => traits.shields.push(p.attr));
    },
  }),
  primitive({
    kind: "reflect-damage",
    category: "mechanic",
    summary: "An attacker takes a share of the damage that it deals, rounded.",
    shape: { ...PIECE_PASSIVE, percent: withDefault(whole(1, 1000, "The share."), 100) },
    harmless: true,
    declare: (p, builder) => {
      builder.flag("hasDamage");
      builder.trait((traits) => {
        traits.reflectPercent += p.percent;
      });
    },
  }),
  primitive({
    kind: "set-capture-result",
    category: "mechanic",
    summary:
      "Changes what a capture by these pieces does. King safety sees it, and it may take a royal.",
    shape: {
      ...PIECE_PASSIVE,
      attacker: withDefault(
        oneOf(["moves", "stays", "dies"], "What becomes of the attacker."),
        "moves",
      ),
      blastRadius: withDefault(
        whole(0, MAX_BOARD_SIDE, "Pieces this near the capture die too."),
        0,
      ),
      blastFilter: optional(
        nested("piece-filter", "Which of them; `relation` is to the implied side."),
      ),
      toHand: flag(
        "The captor's side may drop the captured piece; a promoted one as a pawn, or as the other side of its pair.",
      ),
      keepsPromotion: flag("With `toHand`: a promoted piece goes to the hand as it is."),
      blastToHand: flag(
        "With `toHand`: each piece that dies in the blast goes to its enemy's hand.",
      ),
    },
    check: (raw, inspect) => {
      if (raw.toHand !== true)
        refuseIdle(raw, inspect, ["keepsPromotion", "blastToHand"], `without "toHand"`);
    },
    declare: (p, builder) => {
      const { blastFilter, blastRadius, attacker, toHand, keepsPromotion } = p;
      const { origin } = builder.passive.scope;
      const blastHits: CaptureResult["blastHits"] = (pos, cell, square, captor) =>
        !blastFilter ||
        builder.guarded(pos, false, () => {
          const ctx = builder.contextAbout(pos, captor);
          const ally = treatsSidesAlike(ctx)
            ? sideOf(captor)
            : builder.passive.ownSelf
              ? sideFor(origin.chooser)
              : null;
          return blastFilter.matches({ ...ctx, ally }, cell, square);
        });
      if (attacker !== "moves" || blastRadius > 0) builder.flag("oddCaptures");
      builder.trait((traits) => {
        // Results combine, so that a blast and a hand can both be in force.
        const earlier = traits.captureResult;
        const blast = earlier && blastRadius === 0 ? earlier : { blastRadius, blastHits, origin };
        traits.captureResult = {
          ...blast,
          attacker: attacker === "moves" && earlier ? earlier.attacker : attacker,
          toHand: toHand || earlier?.toHand === true,
          blastToHand: p.blastToHand || earlier?.blastToHand === true,
          keepsPromotion: keepsPromotion || earlier?.keepsPromotion === true,
        };
      });
    },
  }),
];
