import type { PrimitiveNode } from "../../types/rule.js";
import type { Game } from "../game/game.js";
import type { Kind } from "../settings/kinds.js";
import { block, few, matches, ofKinds } from "./write.js";

export function blastImmune(game: Game): Kind[] {
  const { blastOnCapture, blastImmuneTypes } = game.options;
  return blastOnCapture ? blastImmuneTypes.filter((kind) => game.fields(kind)) : [];
}

export function mutuallyImmune(game: Game): Kind[] {
  return game.options.mutuallyImmuneTypes.filter((kind) => game.fields(kind));
}

function results(game: Game): PrimitiveNode[] {
  const { blastOnCapture, capturesToHand: toHand, dropLoop } = game.options;
  const hand = { toHand, keepsPromotion: toHand && dropLoop };
  if (!blastOnCapture) return toHand ? [block("set-capture-result", hand)] : [];
  const immune = game.ids(blastImmune(game));
  const spared = game.ids(["pawn", ...blastImmune(game)]);
  const blast = {
    blastRadius: 1,
    blastFilter: spared.length > 0 && { exceptType: few(spared) },
    ...hand,
    blastToHand: toHand,
  };
  if (immune.length === 0) return [block("set-capture-result", { attacker: "dies", ...blast })];
  return [
    block("set-capture-result", blast),
    block("set-capture-result", { filter: { exceptType: few(immune) }, attacker: "dies" }),
  ];
}

export function captureBlocks(game: Game): PrimitiveNode[] {
  const truces = mutuallyImmune(game).map((kind) => {
    const filter = ofKinds(game, [kind]);
    return block("forbid-move", { filter, where: matches("defender", filter), stalemates: true });
  });
  const forced = block("must-class", { class: "capture-if-possible" });
  return [...results(game), ...truces, ...(game.options.mustCapture ? [forced] : [])];
}
