import { COLORS } from "../../types/basics.js";
import type { PrimitiveNode } from "../../types/rule.js";
import { fileOf, type Game, rankOf } from "../game/game.js";
import type { GameType } from "../game/types.js";
import type { Kind } from "../settings/kinds.js";
import { block, type Params } from "./write.js";

// A variant of shogi, xiangqi, janggi or makruk looks like that game.

interface Style {
  readonly look: Params;
  /** By kind, or by "+" and the kind whose promoted side it is: a name and a picture. */
  readonly pieces: Readonly<Record<string, readonly [name: string, picture: string]>>;
}

// biome-ignore format: a table reads best with one row a line
const STYLES: Readonly<Record<string, Style>> = {
  shogi: {
    look: { board: "plain", tiles: "wedges", whiteName: "Sente", blackName: "Gote", whiteTint: "black", blackTint: "white" },
    pieces: {
      king: ["King", "shogi-king"], rook: ["Rook", "shogi-rook"], bishop: ["Bishop", "shogi-bishop"],
      gold: ["Gold general", "shogi-gold"], silver: ["Silver general", "shogi-silver"],
      shogiKnight: ["Knight", "shogi-knight"], lance: ["Lance", "shogi-lance"], shogiPawn: ["Pawn", "shogi-pawn"],
      bers: ["Dragon", "shogi-dragon"], dragonHorse: ["Horse", "shogi-horse"],
      "+silver": ["Promoted silver", "shogi-promoted-silver"], "+shogiKnight": ["Promoted knight", "shogi-promoted-knight"],
      "+lance": ["Promoted lance", "shogi-promoted-lance"], "+shogiPawn": ["Tokin", "shogi-tokin"],
    },
  },
  xiangqi: {
    look: { board: "points", tiles: "discs", whiteName: "Red", whiteTint: "red" },
    pieces: {
      king: ["General", "xiangqi-general"], fers: ["Advisor", "xiangqi-advisor"], elephant: ["Elephant", "xiangqi-elephant"],
      horse: ["Horse", "xiangqi-horse"], rook: ["Chariot", "xiangqi-chariot"], cannon: ["Cannon", "xiangqi-cannon"],
      soldier: ["Soldier", "xiangqi-soldier"],
    },
  },
  janggi: {
    look: { board: "points", tiles: "octagons", whiteName: "Cho", blackName: "Han", whiteTint: "blue", blackTint: "red" },
    pieces: {
      king: ["General", "janggi-general"], wazir: ["Guard", "janggi-advisor"], janggiElephant: ["Elephant", "janggi-elephant"],
      horse: ["Horse", "janggi-horse"], rook: ["Chariot", "janggi-chariot"], janggiCannon: ["Cannon", "janggi-cannon"],
      soldier: ["Soldier", "janggi-soldier"],
    },
  },
  makruk: {
    look: { board: "plain" },
    pieces: {
      king: ["Khun", "makruk-khun"], fers: ["Met", "makruk-met"], silver: ["Khon", "makruk-khon"],
      knight: ["Ma", "makruk-ma"], rook: ["Ruea", "makruk-ruea"], pawn: ["Bia", "makruk-bia"],
    },
  },
};

function styleOf({ options: { variantTemplate } }: Game): Style | undefined {
  return Object.hasOwn(STYLES, variantTemplate) ? STYLES[variantTemplate] : undefined;
}

/** The name and the picture that the game's family has for a type. */
export function styledAs(game: Game, { kind, plain }: GameType): Style["pieces"][Kind] | undefined {
  const pieces = styleOf(game)?.pieces;
  const isKing = kind === "commoner" && !game.kinds.includes("king") && !plain;
  return (
    (plain && kind === "gold" && pieces?.[`+${plain.kind}`]) || pieces?.[isKing ? "king" : kind]
  );
}

/** The opposite corners of each king's region, where that is three squares each way. */
function palaces(game: Game): string[] {
  return COLORS.flatMap((color) => {
    const region = game.mobility(color, "king");
    const [first, last] = [region[0], region[region.length - 1]];
    const isPalace =
      region.length === 9 &&
      fileOf(last) - fileOf(first) === 2 &&
      rankOf(last) - rankOf(first) === 2;
    return isPalace && game.isConfined("king") ? [first, last] : [];
  });
}

export function lookBlocks(game: Game): PrimitiveNode[] {
  const { maxRank, soldierPromotionRank } = game.options;
  const crosses = palaces(game);
  const hasRiver = game.fields("soldier") && maxRank === 2 * (soldierPromotionRank - 1);
  const look = {
    ...styleOf(game)?.look,
    ...(hasRiver && { river: maxRank / 2 }),
    ...(crosses.length > 0 && { crosses }),
  };
  return Object.keys(look).length > 0 ? [block("set-look", look)] : [];
}
