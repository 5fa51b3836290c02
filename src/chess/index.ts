export { applyMove } from "./apply-move.js";
export {
  cards,
  type Deck,
  decks,
  findRule,
  handicaps,
  layouts,
  shippedRules,
  templates,
  variants,
} from "./catalog/shipped.js";
export { chess } from "./contract/game.js";
export { create, createWithEvents } from "./create.js";
export { Engine } from "./engine/engine.js";
export { perft } from "./engine/perft.js";
export type { StateOrEngine } from "./engine/pool.js";
export { decodeText } from "./files/decode-text.js";
export { nearestName } from "./files/nearest-name.js";
export { type JsonResult, readJson } from "./files/read-json.js";
export { chess960BackRank } from "./layouts/chess960.js";
export {
  type FenFields,
  type LayoutFenOptions,
  type LayoutReading,
  layoutFromFen,
  layoutToFen,
} from "./layouts/layout-fen.js";
export { type ShippedPieceType, shippedPieceTypes } from "./layouts/shipped-piece-types.js";
export { listMoves } from "./list-moves.js";
export { findMove } from "./notation/find-move.js";
export {
  type KnownStep,
  openingKnownTo,
  type PlayedStep,
  stepKnownTo,
} from "./notation/known-step.js";
export { moveToSan, moveToText } from "./notation/move-text.js";
export { toFen } from "./notation/write-fen.js";
export { outcome } from "./outcome.js";
export type { PgnProblem } from "./pgn/problems.js";
export type { PgnGame } from "./pgn/read-game.js";
export {
  type PgnEntry,
  type PgnReading,
  readPgn,
  readPgnGames,
} from "./pgn/read-pgn.js";
export type { PgnTags } from "./pgn/tags.js";
export { writePgn } from "./pgn/write-pgn.js";
export type { VariationMove } from "./record/annotations.js";
export { type CommentParts, readComments } from "./record/comments.js";
export type { GameDetails, Result } from "./record/details.js";
export { type RecordReading, readRecord } from "./record/read.js";
export {
  type GameRecord,
  makeRecord,
  type PlayedGame,
  type RecordedMove,
  recordOf,
  withoutSealedAnswer,
  writeRecord,
} from "./record/record.js";
export { type Replay, replayRecord } from "./record/replay.js";
export { ruleJsonSchema } from "./rules/json-schema.js";
export { narrate, narrateIn } from "./rules/narration/narrate.js";
export { type NarrationSetting, sentencesOf } from "./rules/narration/tree/sentences.js";
export type { Grammar, Sentence, Term } from "./rules/narration/tree/term.js";
export { readRule } from "./rules/validation/read-rule.js";
export { type RuleResult, validateRule } from "./rules/validation/validate.js";
export { checkSetup, type SetupCheck } from "./setup/check-setup.js";
export { type ResolvedSetup, resolveSetup, undealt } from "./setup/resolve.js";
export { parseSetup, type SetupResult } from "./setup/setup-schema.js";
export { type ChessStep, followMove, type StoredMove } from "./storage/follow-move.js";
export { parseMove } from "./storage/parse-move.js";
export { parseState } from "./storage/parse-state.js";
export { reopenState } from "./storage/reopen-state.js";
export { stateHash } from "./storage/state-hash.js";
export * from "./types/basics.js";
export type * from "./types/events.js";
export type * from "./types/look.js";
export * from "./types/moves.js";
export * from "./types/rule.js";
export * from "./types/setup.js";
export { type Applied, type ChessState, ENGINE_VERSION } from "./types/state.js";
export type * from "./types/trace.js";
export type * from "./types/view.js";
export { hasSecrets, knownTo, withoutSecrets } from "./view/known.js";
export { type Reach, reachOf } from "./view/reach.js";
export { pieceTypesOf, rulesOf, view } from "./view/view.js";
export { whyNot } from "./view/why-not.js";
