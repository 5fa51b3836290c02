import { capitalised } from "../../language/english.js";
import type { Grammar, Term } from "../tree/term.js";
import { BLOCKS } from "./blocks.js";
import { CONDITIONS } from "./conditions.js";
import { EFFECTS } from "./effects.js";
import { ENDINGS } from "./endings.js";
import { FILTERS } from "./filters.js";
import { GAME, lifetimeOf } from "./game.js";
import { PASSIVES } from "./passives.js";
import { PROMOTION } from "./promotion.js";
import { type Lexicon, Reader } from "./reader.js";
import { REFERENCES } from "./references.js";
import { SECRETS } from "./secrets.js";
import { SPECIAL_MOVES } from "./special-moves.js";
import { TURNS } from "./turns.js";
import { VALUES, YES_OR_NO } from "./values.js";

const LEXICON: Lexicon = {
  nouns: { ...REFERENCES, ...VALUES },
  kinds: FILTERS,
  clauses: { ...CONDITIONS, ...YES_OR_NO },
  sentences: {
    ...PASSIVES,
    ...PROMOTION,
    ...SPECIAL_MOVES,
    ...GAME,
    ...TURNS,
    ...SECRETS,
    ...ENDINGS,
    ...EFFECTS,
    ...BLOCKS,
  },
};

export function inEnglish(term: Term): Reader {
  return new Reader(LEXICON, term);
}

/** A sentence without its closing mark. */
export function statementOf(term: Term): string {
  const p = inEnglish(term);
  const said = p.sentence();
  const royals = p.has("sparesRoyals") ? " (never a king or other royal piece)" : "";
  if (!p.has("lifetime") || p.is("rule.length")) return capitalised(said + royals);
  // In front, it cannot be taken for a part of the last clause.
  if (p.has("granted")) return capitalised(`${lifetimeOf(p)}, ${said}`);
  const pause = p.has("markerKind") && !p.has("owner") ? "" : ",";
  return capitalised(`${said}${royals}${pause} ${lifetimeOf(p)}`);
}

export const ENGLISH: Grammar = ({ term, block }) => `${statementOf(term)}${block ? ":" : "."}`;
