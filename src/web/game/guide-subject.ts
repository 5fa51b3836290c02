import { byId } from "../../chess/catalog/shipped.js";
import { hasSecrets, type Setup, variants } from "../../chess/index.js";
import type { GuideSubject } from "../guide/guide-dialog.js";
import type { GameSource } from "./source.js";

/** A game that runs elsewhere is set up again here, from its variant's rules and a position of it. */
function setupLike({ view, rules, history }: GameSource): Setup {
  const own = view.rules
    .filter(({ ofVariant }) => ofVariant)
    .flatMap(({ id, chooser, filter }) => {
      const rule = rules.find((each) => each.id === id);
      return rule ? { rule, chooser, filter } : [];
    });
  const first = history[0].view;
  const { board, pieces, turn } = first?.pieces.some(({ royal }) => royal) ? first : view;
  const layout = {
    ...view.layout,
    board: { files: board.files, ranks: board.ranks, holes: board.holes },
    pieces: pieces.map(({ type, color, square }) => ({ type, color, square })),
    turn,
  };
  return { variant: { id: view.variant, name: view.layout.name, layout, rules: own } };
}

export function guideSubject(game: GameSource, title: string): GuideSubject {
  const shipped = byId(variants, game.view.variant);
  const first = game.stateAt?.(0);
  // Diagrams made from the game itself would give a secret rule away.
  const open = first && !hasSecrets(first) ? first : undefined;
  return {
    name: shipped?.name ?? title,
    description: shipped?.description,
    start: open ?? (shipped ? { variant: shipped.id } : setupLike(game)),
  };
}
