import { readPgnGames, writePgn } from "../../../chess/index.js";
import { isList, isRecord } from "../../../kit/json.js";
import { packed, unpacked } from "../../designs/share-link.js";
import { ANALYSIS_ADDRESS } from "../../game/analysis-request.js";
import { Analysis } from "./analysis.js";
import { cursorAt, routeTo } from "./edits.js";

/** A link that holds the whole analysis as PGN, and the position shown. Null if it would be too long. */
export function linkTo(analysis: Analysis): string | null {
  const { tree, cursor } = analysis.getSnapshot().present;
  const fragment = packed({ pgn: writePgn(analysis.record()), at: routeTo(tree, cursor) });
  return fragment && `${ANALYSIS_ADDRESS}#${fragment}`;
}

/** The analysis in what follows a link's #, as far as it can be read, and what is wrong with it. */
export function readLink(fragment: string): { analysis: Analysis | null; messages: string[] } {
  const content = unpacked(fragment);
  if (!content.ok) return { analysis: null, messages: [content.message] };
  const { pgn, at } = isRecord(content.json) ? content.json : { pgn: "", at: null };
  const [{ game, problems }] = readPgnGames(typeof pgn === "string" ? pgn : "");
  const analysis = game && Analysis.ofRecord(game.record);
  if (analysis && isList(at)) analysis.goTo(cursorAt(analysis.getSnapshot().present.tree, at));
  return { analysis, messages: problems.map(({ message }) => message) };
}
