import { sideFor, typeOf } from "../../board/cell.js";
import { dropSquaresOf } from "../../board/drops.js";
import { DROP, kindOf, moveTypeOf, toOf } from "../../board/encoded-move.js";
import { MAX_BOARD_SIDE } from "../../board/geometry.js";
import { handSlot, type Position } from "../../board/position.js";
import { regionMask } from "../../board/zone.js";
import { flag, listOf, optional, whole, word } from "../language/fields.js";
import { LIFETIME, type Primitive, primitive, refuseIdle, SIDES } from "./definition.js";
import { checkZone, ZONE, zoneOf } from "./zones.js";

// How pieces in hand come onto the board.

/** The test for drops after which the side's pieces of a type could not be spread evenly over both shades. */
function spoilsShades(pos: Position, type: number): ((move: number) => boolean) | null {
  const { geometry, mem, turn } = pos;
  const held = mem[handSlot(turn, type)];
  if (held === 0) return null;
  const shadeOf = (square: number): number =>
    (geometry.fileOf(square) + geometry.rankOf(square)) % 2;
  const byShade = (squares: readonly number[]): number[] =>
    [0, 1].map((shade) => squares.filter((square) => shadeOf(square) === shade).length);
  const placed = byShade(
    geometry.squares.filter((at) => mem[at] & turn && typeOf(mem[at]) === type),
  );
  const open = dropSquaresOf(pos, turn, type).filter((square) => pos.isOpen(square));
  const room = byShade(open);
  const total = held + placed[0] + placed[1];
  return (move) => {
    if (kindOf(move) !== DROP) return false;
    const shade = shadeOf(toOf(move));
    if (moveTypeOf(move) === type) return placed[shade] + 1 > (total + 1) >> 1;
    const taken = (one: number): number => (one === shade && open.includes(toOf(move)) ? 1 : 0);
    return [0, 1].some((one) => placed[one] + room[one] - taken(one) < Math.floor(total / 2));
  };
}

const HOW_TO_DROP = ["ranks", "squares", "perFile", "onEndRanks", "asPromoted"];
const NOWHERE = { ranks: [], squares: [], mirrored: false };

export const HANDS: readonly Primitive[] = [
  primitive({
    kind: "set-drops",
    category: "mechanic",
    summary:
      "Gives the game hands, which its FEN may fill, and says where pieces are dropped. A drop obeys every such block.",
    shape: {
      color: SIDES,
      pieceTypes: optional(
        listOf(word("piece-type", "The types that it is about; all when left out.")),
      ),
      ...ZONE,
      never: flag("They cannot be dropped at all."),
      perFile: optional(
        whole(1, MAX_BOARD_SIDE, "No drop on a file where the side has this many of the type."),
      ),
      onEndRanks: flag("Pawns may be dropped on the first and last ranks too."),
      asPromoted: flag("A piece with a promoted side may be dropped with either side up."),
      lifetime: LIFETIME,
    },
    check: (raw, inspect) => {
      checkZone(raw, inspect);
      if (raw.never === true) refuseIdle(raw, inspect, HOW_TO_DROP, `with "never"`);
    },
    declare: (p, builder) => {
      const { perFile, onEndRanks, asPromoted } = p;
      const types = p.pieceTypes && builder.typesOf(p.pieceTypes);
      const zone = p.never ? NOWHERE : zoneOf(p);
      const added = builder.colors(p.color).map((color) => {
        const side = sideFor(color);
        const mask = regionMask(builder.geometry, zone ? [zone] : [], side);
        return { side, types, mask, perFile, onEndRanks, asPromoted };
      });
      builder.changeGame(({ drops }) => ({ drops: [...drops, ...added] }));
    },
  }),
  primitive({
    kind: "drop-on-both-shades",
    category: "restriction",
    summary:
      "A side's pieces of a type are dropped on light and dark squares evenly, and no other drop may leave no room for that.",
    harmless: true,
    shape: { pieceType: word("piece-type", "The type."), lifetime: LIFETIME },
    declare: (p, builder) => {
      for (const type of builder.typesOf([p.pieceType]))
        builder.add("vetoes", {
          refusal: "forbidden",
          stalemates: true,
          testIn: (pos) => spoilsShades(pos, type),
        });
    },
  }),
  primitive({
    kind: "allow-gating",
    category: "mechanic",
    summary:
      "As a piece first leaves the first rank's square that it began on, one from the hand may enter there, unless the move places a wall.",
    shape: {
      pieceTypes: optional(
        listOf(word("piece-type", "The types that may enter; all when left out.")),
      ),
      lifetime: LIFETIME,
    },
    declare: (p, builder) => {
      const types = p.pieceTypes ? builder.typesOf(p.pieceTypes) : [...builder.types.keys()];
      builder.changeGame(({ gating }) => ({ gating: [...new Set([...(gating ?? []), ...types])] }));
    },
  }),
];
