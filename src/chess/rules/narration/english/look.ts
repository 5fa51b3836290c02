import { listed } from "../../language/english.js";
import type { Reader } from "./reader.js";

const BOARDS: Readonly<Record<string, string>> = {
  checkered: "the board is checkered",
  plain: "the squares are all of one colour",
  points: "the pieces stand on the points where the lines cross",
};

function side(p: Reader, key: "white" | "black", name: string): string | false {
  const facts = [
    p.has(`${key}Name`) && `is called ${p.word(`${key}Name`)}`,
    p.has(`${key}Tint`) && `has ${p.word(`${key}Tint`)} pieces`,
  ].filter((fact) => fact !== false);
  return facts.length > 0 && `${name} ${facts.join(" and ")}`;
}

export function look(p: Reader): string {
  const squares = (name: string): string[] => p.all(name).map((square) => square.text());
  const corners = squares("crosses");
  const areas = corners.flatMap((from, at) =>
    at % 2 === 0 ? `from ${corners.slice(at, at + 2).join(" to ") || from}` : [],
  );
  const parts = [
    p.has("board") && BOARDS[p.word("board")],
    p.has("river") && `a river runs above rank ${p.word("river")}`,
    areas.length > 0 && `diagonals cross the area ${listed(areas, "and")}`,
    p.has("marks") && `there is a mark at ${listed(squares("marks"), "and")}`,
    p.has("tiles") && `the pieces are ${p.word("tiles")}`,
    side(p, "white", "White"),
    side(p, "black", "Black"),
  ].filter(Boolean);
  return parts.length > 0 ? `for show, ${parts.join("; ")}` : "the game looks as usual";
}
