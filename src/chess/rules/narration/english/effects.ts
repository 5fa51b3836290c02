import { a, counted, listed, phrase } from "../../language/english.js";
import { MARKER_NAMES, markerKinds, pieceOfType, typeNames } from "./filters.js";
import { pluralOf } from "./kinds.js";
import { closed, enclosed, type Noun, noun, np, owned } from "./nouns.js";
import { setting } from "./passives.js";
import { type Entries, type Reader, under } from "./reader.js";
import { sideInFull } from "./references.js";

// The primitives that do something once.

/** Several things that an effect is done to need no brackets. */
function object(p: Reader, name: string): string {
  const said = p.noun(name);
  return said.tail === "clause" ? enclosed(said).text : said.text;
}

function newPiece(p: Reader): Noun {
  const [type, copied] = [p.at("pieceType"), p.noun("copyOf")];
  const adjective = p.has("color") && p.at("color").is("side.white", "side.black");
  const names = p.has("pieceType") && typeNames(type);
  const plain = p.has("pieceType") ? pieceOfType(type) : np`a copy of ${copied}`;
  const side = p.has("color") ? p.noun("color") : owned(copied, "side");
  if (!p.has("color") && !p.has("pieceType")) return plain;
  if (adjective && names) return noun(a(phrase(side.adjective, ...names)));
  return np`${plain} for ${side}`;
}

function placing(p: Reader): string {
  const hasModel = p.has("copyOf") && p.has("pieceType") && p.has("color");
  const put = `put ${closed(newPiece(p)).text} on ${p.text("square")}`;
  const taken = p.has("replaceExisting")
    ? ", destroying any non-royal piece there"
    : p.has("mayBeTaken")
      ? ", if that is open"
      : "";
  const castles = p.has("castles") ? " (a rook put on its home square may castle again)" : "";
  return `${put}${taken}${hasModel ? `, provided ${p.text("copyOf")} can be copied` : ""}${castles}`;
}

function changing(p: Reader): string {
  const [attr, value] = [p.at("attr"), p.at("value")];
  if (attr.is("attribute.Color"))
    return `turn ${object(p, "subject")} over to ${sideInFull(value).text}`;
  if (attr.is("attribute.PieceType"))
    return `turn ${object(p, "subject")} into ${pieceOfType(value).text}`;
  if (attr.is("attribute.Position"))
    return `move ${object(p, "subject")} to ${value.text()}, if that is open`;
  return attr.is("attribute.HasMoved") ? `pretend that ${setting(p)}` : setting(p);
}

function toHand(p: Reader): string {
  const count = Math.abs(p.number("count"));
  const names = typeNames(p.at("pieceType"));
  const pieces = names
    ? listed(
        names.map((type) => counted(count, type, pluralOf(type))),
        "and",
      )
    : np`${counted(count, "piece")} of ${p.noun("pieceType")}`.text;
  const hand = owned(p.noun("color"), "hand").text;
  return p.number("count") < 0 ? `take ${pieces} from ${hand}` : `add ${pieces} to ${hand}`;
}

const IF_TAKEN: Readonly<Record<string, string>> = {
  stay: ", if that is open",
  destroy: ", destroying any non-royal piece there",
  nearest: ", or else to the open square nearest that",
};
const MANNERS: Readonly<Record<string, string>> = {
  once: "",
  slide: ", and onward as far as it can go",
  together: ", all at once",
};

/** The kinds that are a state of the square rather than a thing on it. */
const MARKING: Readonly<Partial<Record<string, (square: string) => string>>> = {
  "frozen-square": (square) => `freeze ${square}`,
  "death-square": (square) => `make ${square} a death square`,
  blocked: (square) => `block ${square}`,
};

function markerDetails(p: Reader): string {
  if (!p.has("owner")) return "";
  return `, owned${p.has("secret") ? " and seen only" : ""} by ${p.text("owner")}`;
}

export function markersAt(target: Reader): string {
  if (target.is("filter.by-place"))
    return `the ${markerKinds(target, "kind")} marker on ${target.text("square")}`;
  const isMarker = target.at("id").term.type === "marker";
  return phrase(!isMarker && "the marker whose id is", target.text("id"));
}

function called(p: Reader): string | false {
  return p.has("label") && `called ${p.text("label")}`;
}

function marking(p: Reader): string {
  const [id, square] = [p.word("markerKind"), object(p, "square")];
  const isPlain = !p.has("inert") && !p.has("label");
  const sign = p.has("label") && !p.has("kindMatters") ? "" : MARKER_NAMES[id];
  const thing = p.has("inert") ? phrase("harmless", sign, "marker") : MARKER_NAMES[id];
  const put =
    (isPlain && MARKING[id]?.(square)) || phrase("put", a(thing), called(p), "on", square);
  return put + markerDetails(p);
}

function pairing(p: Reader): string {
  const ends = np`${p.noun("squareA")} and ${p.noun("squareB")}`.text;
  const put = p.has("inert")
    ? phrase("put a pair of harmless markers", called(p), "on", ends)
    : phrase("open a portal", called(p), "between", ends);
  return put + markerDetails(p);
}

export const EFFECTS: Entries<string> = under("primitive", {
  "place-piece": placing,
  "destroy-piece": (p) => `destroy ${p.text("target")}`,
  "convert-piece-type": (p) =>
    `turn ${object(p, "target")} into ${pieceOfType(p.at("newType")).text}`,
  "set-piece-attr": changing,
  "move-crown": (p) => np`hand the crown from ${p.noun("from")} to ${p.noun("to")}`.text,
  "add-to-hand": toHand,
  "move-piece": (p) =>
    `move ${object(p, "from")} to ${p.text("to")}${p.has("allowCapture") ? ", capturing any non-royal enemy there" : IF_TAKEN.stay}`,
  "swap-pieces": (p) => `swap ${object(p, "a")} with ${p.text("b")}`,
  "swap-squares": (p) => np`swap the contents of ${p.noun("a")} and ${p.noun("b")}`.text,
  relocate: (p) =>
    `move ${object(p, "target")} to ${p.text("to")}${IF_TAKEN[p.word("ifTaken")]}${MANNERS[p.word("mode")]}`,
  "cancel-capture": () => "cancel the capture, though the move is used up",
  "spawn-marker": marking,
  "spawn-marker-pair": pairing,
  "destroy-marker": (p) => `remove ${markersAt(p.at("target"))}`,
  remember: (p) => `remember ${object(p, "value")} as ${p.text("name")}`,
  "end-rule": () => "end this rule",
  "end-game": (p) => (p.has("winner") ? `${p.text("winner")} wins the game` : "the game is drawn"),
});
