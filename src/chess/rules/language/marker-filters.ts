import { MARKER_KINDS, type MarkerKind } from "../../types/basics.js";
import type { Marker, Scalar } from "../../types/state.js";
import { burn, type Context, type Selection } from "./context.js";
import { flag, form, listOf, nested, oneOf, optional, value } from "./fields.js";
import { arranged, passesWhere, REFINEMENT } from "./refinement.js";
import { isMarker, markerValue, scalars, toColors, toSquare, toSquares } from "./values.js";

function markerSelection(
  kinds: readonly MarkerKind[] | null,
  pick: (ctx: Context, markers: readonly Marker[]) => Scalar[],
): Selection {
  const select: Selection["select"] = (ctx, within) => {
    const { markers } = ctx.pos.extras;
    if (!burn(ctx.pos, 1 + (markers.length >> 2))) return [];
    const here = markers.filter(
      ({ kind, square }) =>
        (!kinds || kinds.includes(kind)) && (!within || within.includes(square)),
    );
    if (here.length > 1) here.sort((one, other) => one.square - other.square);
    return pick(ctx, here);
  };
  const covers: Selection["covers"] = (ctx, square) =>
    select(ctx).some((item) => toSquare(ctx.pos, item) === square);
  return { of: "marker", depends: "position", select, covers };
}

export const MARKER_FILTER = form({
  name: "marker-filter",
  help: "Picks out markers.",
  shape: {
    markerKind: optional(listOf(oneOf(MARKER_KINDS, "One kind or a list of them."))),
    owner: optional(value("color", "Whose markers.")),
    square: optional(nested("square-set", "Where they are: squares or a square filter.")),
    own: flag("Only the markers of this rule."),
    ...REFINEMENT,
  },
  build: (p) =>
    markerSelection(p.markerKind, (ctx, markers) => {
      const owners = p.owner && toColors(ctx.pos, p.owner(ctx));
      const found = markers.filter(
        (marker) =>
          (!owners || owners.some((owner) => owner === marker.owner)) &&
          (!p.own || marker.origin.instance === ctx.scope.origin.instance) &&
          (!p.square || p.square.covers(ctx, marker.square)) &&
          passesWhere(p, ctx, markerValue(marker)),
      );
      return arranged(p, ctx, found.map(markerValue));
    }),
});

export const MARKER_BY_ID = form({
  name: "by-id",
  help: "A marker that a binding holds.",
  shape: { id: value("any", "The marker, or its id.") },
  build: (p) =>
    markerSelection(null, (ctx, markers) => {
      const ids = scalars(p.id(ctx)).map((item) => (isMarker(item) ? item.marker : item));
      return markers.filter((marker) => ids.includes(marker.id)).map(markerValue);
    }),
});

export const MARKER_BY_PLACE = form({
  name: "by-place",
  help: "The marker of one kind on a square.",
  shape: { kind: oneOf(MARKER_KINDS, "Its kind."), square: value("square", "Its square.") },
  build: (p) =>
    markerSelection([p.kind], (ctx, markers) => {
      const squares = toSquares(ctx.pos, p.square(ctx));
      return markers.filter(({ square }) => squares.includes(square)).map(markerValue);
    }),
});
