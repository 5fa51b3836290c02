import type { ChessEvent, ChessState, Move, Setup } from "../../chess/index.js";
import type { Host, HostedMatch } from "../../kit/index.js";

export type ChessHost = Host<ChessState, Move, ChessEvent, Setup>;
export type ChessMatch = HostedMatch<ChessState, Move, ChessEvent, Setup>;
