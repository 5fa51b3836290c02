import { canonicalJson, type Writable } from "../../../kit/json.js";
import { audienceOf, audienceOfMarker, ownAudience } from "../../board/audience.js";
import type { Position } from "../../board/position.js";
import { type Audience, type Color, MARKER_KINDS, type MarkerKind } from "../../types/basics.js";
import type { MarkerRef } from "../../types/events.js";
import type { Marker } from "../../types/state.js";
import { burn } from "../language/context.js";
import {
  flag,
  nested,
  oneOf,
  optional,
  type Params,
  picture,
  text,
  value,
  withDefault,
} from "../language/fields.js";
import { LIMITS } from "../language/limits.js";
import { pictureReference } from "../language/pictures.js";
import { impliedSide } from "../language/sides.js";
import { firstOf, isMarker, toColor, toSquares } from "../language/values.js";
import { LIFETIME, type Primitive, primitive, type Run } from "./definition.js";

export function markerRef(pos: Position, marker: Marker): MarkerRef {
  const { id, kind, square, label } = marker;
  const ref: Writable<MarkerRef> = { id, kind, square: pos.geometry.names[square] };
  const knownTo = audienceOfMarker(pos.extras, marker);
  if (label !== undefined) ref.label = label;
  if (knownTo) ref.knownTo = knownTo;
  return ref;
}

const MARKER_LOOK = {
  lifetime: LIFETIME,
  owner: optional(value("color", "Whose it is; the implied side's by default.")),
  inert: flag("It has no meaning of its own, only what this rule's marker triggers give it."),
  secret: flag("Only its owner sees it."),
  label: optional(text(40, "What players see it called.")),
  picture: optional(picture("An icon's name, or a small PNG as a data URL.")),
};

function ownerOf(p: Params<typeof MARKER_LOOK>, { pos, ctx }: Run): Color | null {
  return p.owner ? toColor(pos, firstOf(p.owner(ctx))) : impliedSide(ctx);
}

function keeperOf(p: Params<typeof MARKER_LOOK>, run: Run): Audience | undefined {
  return p.secret ? (ownerOf(p, run) ?? "nobody") : ownAudience(run.ctx.scope);
}

/**
 * An inert marker with a label is a kind of its own, so a mere sign never keeps out the real thing.
 * Nor does a hidden marker keep out one that others know of, which would give it away.
 */
function isFree(
  run: Run,
  kind: MarkerKind,
  p: Params<typeof MARKER_LOOK>,
  square: number,
): boolean {
  const { pos } = run;
  const { length } = pos.extras.markers;
  // Room for a portal's two ends is kept below the most that a state may hold.
  const isFull = length + 2 > LIMITS.markers;
  if (isFull) run.halt("markers");
  if (isFull || !burn(pos, 30 + (length >> 1))) return false;
  const sign = (p.inert && p.label) || null;
  const audience = keeperOf(p, run) ?? audienceOf(pos.extras, run.ctx.scope);
  return !pos.extras.markers.some(
    (marker) =>
      marker.square === square &&
      marker.kind === kind &&
      audienceOfMarker(pos.extras, marker) === audience &&
      ((marker.inert && marker.label) || null) === sign,
  );
}

function spawn(
  run: Run,
  p: Params<typeof MARKER_LOOK>,
  { id, kind, square, link }: Pick<Marker, "id" | "kind" | "square" | "link">,
): void {
  const { pos, ctx } = run;
  // A spread would give markers many shapes, and slow every loop over them.
  const marker: Writable<Marker> = {
    id,
    kind,
    square,
    origin: ctx.scope.origin,
    owner: ownerOf(p, run),
    until: p.lifetime(ctx),
  };
  const knownTo = keeperOf(p, run);
  if (knownTo) marker.knownTo = knownTo;
  if (link !== undefined) marker.link = link;
  if (p.inert) marker.inert = true;
  if (p.label !== null) marker.label = p.label;
  if (p.picture !== null) marker.picture = pictureReference(p.picture);
  pos.replace({ markers: pos.extras.markers.concat([marker]) });
  run.emit({ type: "marker-spawned", marker: markerRef(pos, marker) });
}

export const MARKER_EFFECTS: readonly Primitive[] = [
  primitive({
    kind: "spawn-marker",
    category: "imperative",
    summary:
      "Puts a marker on a square that has none of its kind. An inert one with a label is a kind of its own.",
    harmless: (raw) =>
      raw.inert === true ||
      ["mine", "pit", "death-square", "tornado"].includes(String(raw.markerKind)),
    shape: {
      markerKind: oneOf(MARKER_KINDS, "Its kind."),
      square: value("square", "Where."),
      ...MARKER_LOOK,
    },
    check: (raw, inspect) => {
      if (raw.owner === undefined) inspect.impliesSide("owner");
    },
    run: (p, run) =>
      run.each(toSquares(run.pos, p.square(run.ctx)), (square) => {
        if (isFree(run, p.markerKind, p, square))
          spawn(run, p, { id: run.nextSerial(), kind: p.markerKind, square });
      }),
  }),
  primitive({
    kind: "spawn-marker-pair",
    category: "imperative",
    summary: "Opens a portal between two squares.",
    shape: {
      markerKind: withDefault(oneOf(["portal-end"], "Only portals come in pairs."), "portal-end"),
      squareA: value("square", "One end."),
      squareB: value("square", "The other end."),
      ...MARKER_LOOK,
    },
    check: (raw, inspect) => {
      if (raw.owner === undefined) inspect.impliesSide("owner");
      if (raw.squareA !== undefined && canonicalJson(raw.squareA) === canonicalJson(raw.squareB)) {
        inspect.report(
          "portal-to-itself",
          "squareB",
          "A portal's two ends must be different squares.",
        );
      }
    },
    run: (p, run) => {
      const { pos, ctx } = run;
      const kind = p.markerKind;
      const others = toSquares(pos, p.squareB(ctx));
      run.each(toSquares(pos, p.squareA(ctx)), (one) =>
        run.each(others, (other) => {
          if (one === other || !isFree(run, kind, p, one) || !isFree(run, kind, p, other)) return;
          const [first, second] = [run.nextSerial(), run.nextSerial()];
          spawn(run, p, { id: first, kind, square: one, link: second });
          spawn(run, p, { id: second, kind, square: other, link: first });
        }),
      );
    },
  }),
  primitive({
    kind: "destroy-marker",
    category: "imperative",
    summary: "Removes a marker. A portal's other end stays.",
    harmless: true,
    shape: { target: nested("marker-target", "`{ id }`, `{ kind, square }` or a binding.") },
    run: (p, run) =>
      run.each(p.target.select(run.ctx).filter(isMarker), (item) => {
        const { markers } = run.pos.extras;
        const marker = markers.find(({ id }) => id === item.marker);
        if (!marker) return;
        run.pos.replace({ markers: markers.filter((other) => other !== marker) });
        run.emit({ type: "marker-removed", marker: markerRef(run.pos, marker), cause: "effect" });
      }),
  }),
];
