import { mayKnow } from "../board/audience.js";
import type { Geometry } from "../board/geometry.js";
import { programOf } from "../rules/compiler/program.js";
import { COLORS, type Color, type SquareName } from "../types/basics.js";
import type { ChessEvent, MarkerRef, PieceRef } from "../types/events.js";
import { DECLINE } from "../types/moves.js";
import type { Piece } from "../types/state.js";
import { markerIdAt, namesPlace } from "./known-extras.js";
import type { Observation } from "./known-state.js";

// What a viewer is told of a step. Each type of event is let through by a case of its own, and is
// made anew from the parts that may be known.

type EventOf<Type extends ChessEvent["type"]> = Extract<ChessEvent, { type: Type }>;

export class Witness {
  private readonly viewer: Color | null;
  private readonly geometry: Geometry;
  private readonly isVeiled: boolean;

  constructor(
    private readonly before: Observation,
    private readonly after: Observation,
  ) {
    this.viewer = after.point.viewer;
    this.geometry = after.point.program.geometry;
    this.isVeiled = before.point.isVeiled || after.point.isVeiled;
  }

  /** The event as the viewer may know it, or null. */
  tell(event: ChessEvent): ChessEvent | null {
    const { rule, knownTo } = event;
    const isOpen = mayKnow(this.viewer, knownTo);
    const told =
      this.ofPieces(event, isOpen) ??
      this.ofPlayers(event, isOpen) ??
      (isOpen ? this.ofRules(event) : null);
    return told && isOpen && rule !== undefined ? { ...told, rule } : told;
  }

  /** Whether a move that leaves its piece where it was, such as a shot, is seen from end to end. */
  seesAim(from: SquareName, to: SquareName): boolean {
    return this.pieceOn(from) !== null && this.pieceOn(to) !== null;
  }

  private pieceOn(square: SquareName): Piece | null {
    return this.before.state.board[this.geometry.named(square)] ?? null;
  }

  private sees(at: Observation, square: SquareName): boolean {
    return !at.state.known?.unseen.includes(this.geometry.named(square));
  }

  /** The piece as it looks on a square, before the step or after it; null if it is not seen there. */
  private look(at: Observation, piece: PieceRef, square: SquareName): PieceRef | null {
    const id = this.after.point.hidesIds ? this.geometry.named(square) + 1 : piece.id;
    if (piece.color === this.viewer) return { id, type: piece.type, color: piece.color };
    if (!this.sees(at, square)) return null;
    // One that is not on the board then is as it was at the step's other end, if it was there at all.
    const moment = [at, this.before, this.after].find(({ present }) => present.has(piece.id));
    if (moment?.invisible.has(piece.id)) return null;
    return { id, type: moment?.disguises.get(piece.id) ?? piece.type, color: piece.color };
  }

  private isPlain(piece: PieceRef): boolean {
    return [this.before, this.after].every(({ disguises }) => !disguises.has(piece.id));
  }

  /** For an event about a piece that stays where it is. A disguise keeps these back. */
  private standing(piece: PieceRef, square: SquareName): PieceRef | null {
    return this.isPlain(piece) ? this.look(this.after, piece, square) : null;
  }

  private moved(event: EventOf<"piece-moved">, isOpen: boolean): ChessEvent | null {
    const { from, to, aimedAt } = event;
    const [left, arrived] = [
      this.look(this.before, event.piece, from),
      this.look(this.after, event.piece, to),
    ];
    const isOwn = event.piece.color === this.viewer;
    const isMove = event.cause === "move" || event.cause === "castle";
    if (left && arrived) {
      const cause = isOpen || isMove ? event.cause : "effect";
      const aim = aimedAt !== undefined && (isOwn || !this.isVeiled) && { aimedAt };
      return { type: "piece-moved", piece: left, from, to, cause, ...aim };
    }
    const piece = left ?? arrived;
    if (!piece) return null;
    return { type: "move-unseen", player: piece.color, piece, ...(left ? { from } : { to }) };
  }

  private fought(event: EventOf<"piece-captured" | "capture-cancelled">): ChessEvent | null {
    const { square } = event;
    const piece = this.look(this.before, event.piece, square);
    // A piece that takes from afar, or en passant, does not come to stand on the square.
    const { present, pieces } = this.after;
    const isElsewhere = present.has(event.by.id) && !pieces.has(event.by.id);
    const by =
      event.type === "piece-captured"
        ? isElsewhere
          ? null
          : this.look(this.after, event.by, square)
        : this.look(this.before, event.by, event.from);
    if (!piece) return null;
    if (event.type === "capture-cancelled")
      return by && { type: event.type, piece, square, by, from: event.from };
    return by ? { type: event.type, piece, square, by } : { type: "piece-lost", piece, square };
  }

  /** What happens to a piece is seen with the piece, even if the rule that did it is not known. */
  private ofPieces(event: ChessEvent, isOpen: boolean): ChessEvent | null {
    switch (event.type) {
      case "piece-moved":
        return this.moved(event, isOpen);
      case "piece-captured":
      case "capture-cancelled":
        return this.fought(event);
      case "piece-dropped":
      case "piece-placed": {
        const piece = this.look(this.after, event.piece, event.square);
        return piece && { type: event.type, piece, square: event.square };
      }
      case "piece-destroyed": {
        const piece = this.look(this.before, event.piece, event.square);
        return (
          piece && {
            type: event.type,
            piece,
            square: event.square,
            cause: isOpen ? event.cause : "effect",
          }
        );
      }
      case "piece-promoted":
      case "piece-converted": {
        const piece = this.standing(event.piece, event.square);
        const sawIt =
          !this.isVeiled ||
          event.piece.color === this.viewer ||
          this.before.pieces.has(event.piece.id);
        return piece && sawIt
          ? { type: event.type, piece, square: event.square, to: event.to }
          : null;
      }
      case "piece-recolored": {
        const piece = this.look(this.before, event.piece, event.square);
        return piece && { type: event.type, piece, square: event.square, to: event.to };
      }
      case "piece-damaged": {
        const { type, square, damage, absorbed, hp } = event;
        const piece = this.standing(event.piece, square);
        return piece && { type, piece, square, damage, absorbed, hp };
      }
      case "crown-moved": {
        const piece = this.sees(this.after, event.from)
          ? this.standing(event.piece, event.square)
          : null;
        return piece && { type: event.type, piece, square: event.square, from: event.from };
      }
      default:
        return null;
    }
  }

  /** Both players know who is asked and whose turn it is, whatever the reason. */
  private ofPlayers(event: ChessEvent, isOpen: boolean): ChessEvent | null {
    const { viewer } = this;
    switch (event.type) {
      case "turn-passed":
      case "turn-skipped":
        return { type: event.type, player: event.player };
      case "choice-sealed":
        return { type: event.type, choiceId: event.choiceId, player: event.player };
      case "choice-requested": {
        const { type, choiceId, players } = event;
        const isAsked = players.some((player) => player === viewer);
        return { type, choiceId, kind: isOpen || isAsked ? event.kind : "option", players };
      }
      case "choice-resolved":
        return this.answered(event, isOpen);
      case "move-refused": {
        const { type, player, move, by } = event;
        const isShown =
          player === viewer || (by !== undefined && (viewer !== null || !this.isVeiled));
        return { type, player, ...(isShown && { move }), ...(by && { by }) };
      }
      case "card-drawn":
      case "card-discarded":
        return {
          type: event.type,
          player: event.player,
          ...(event.player === viewer && { card: event.card }),
        };
      case "hand-changed": {
        const { type, player, pieceType, count } = event;
        const isShown =
          programOf(this.after.state.book).usesHands && (!this.isVeiled || player === viewer);
        return isShown ? { type, player, pieceType, count } : null;
      }
      default:
        return null;
    }
  }

  private answered(event: EventOf<"choice-resolved">, isOpen: boolean): ChessEvent {
    const { type, choiceId, kind, coin } = event;
    const isPrivate = this.before.point.extras.suspended?.choice.isPrivate === true;
    const showsAll = isOpen && !isPrivate && !(this.isVeiled && namesPlace(kind));
    const isSeen = (answer = ""): boolean =>
      kind !== "piece" || answer === DECLINE || this.pieceOn(answer) !== null;
    const shown = COLORS.filter(
      (color) =>
        color in event.answers &&
        (color === this.viewer || (showsAll && isSeen(event.answers[color]))),
    );
    const isTold = isOpen || shown.length > 0;
    return {
      type,
      choiceId,
      kind: isTold ? kind : "option",
      answers: Object.fromEntries(shown.map((color) => [color, event.answers[color]])),
      ...(isTold && coin && { coin }),
    };
  }

  private marker(at: Observation, { kind, square, label, knownTo }: MarkerRef): MarkerRef | null {
    const isSeen = knownTo ? knownTo === this.viewer : this.sees(at, square);
    const id = markerIdAt(this.geometry.named(square), kind);
    return isSeen ? { id, kind, square, ...(label !== undefined && { label }) } : null;
  }

  /** These are told only to those who know the rule, and see the piece or the marker that they are about. */
  private ofRules(event: ChessEvent): ChessEvent | null {
    switch (event.type) {
      case "marker-spawned": {
        const marker = this.marker(this.after, event.marker);
        return marker && { type: event.type, marker };
      }
      case "marker-removed": {
        const marker = this.marker(this.before, event.marker);
        return marker && { type: event.type, marker, cause: event.cause };
      }
      case "revealed":
      case "piece-spared":
      case "attribute-changed":
      case "effect-granted":
      case "chance-rolled":
      case "die-rolled":
        return this.aboutPiece(event);
      case "announced":
      case "cards-offered":
      case "rule-activated":
      case "rule-expired":
      case "action-taken":
      case "game-ended":
        return withoutAudience(event);
      case "rule-halted":
        return this.isVeiled ? null : withoutAudience(event);
      default:
        return null;
    }
  }

  private aboutPiece(
    event: EventOf<
      | "revealed"
      | "piece-spared"
      | "attribute-changed"
      | "effect-granted"
      | "chance-rolled"
      | "die-rolled"
    >,
  ): ChessEvent | null {
    if (event.type === "revealed" && event.marker) {
      const marker = this.marker(this.after, event.marker);
      return marker && { type: event.type, marker };
    }
    if (!event.piece || !event.square) return withoutAudience(event);
    const piece =
      event.type === "revealed"
        ? this.look(this.after, event.piece, event.square)
        : this.standing(event.piece, event.square);
    return piece && { ...withoutAudience(event), piece };
  }
}

function withoutAudience<Event extends ChessEvent>(event: Event): Event {
  const copy = { ...event };
  Reflect.deleteProperty(copy, "knownTo");
  return copy;
}
