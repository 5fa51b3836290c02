import * as z from "zod/mini";
import { COLORS, type Layout, type Setup } from "../chess/index.js";
import { MOST_VERSIONS } from "./gallery.js";
import { MAX_CHAT_LENGTH, MAX_SEATS_ASKED, OFFERS } from "./messages.js";
import { MOST_DAYS_PER_MOVE } from "./pace.js";

// What a client may send. Rules and layouts are left to the engine's validators, which name every
// problem and are safe on any input.

const MAX_NAME_LENGTH = 80;
const DAY_SECONDS = 86_400;

const text = (most: number): z.ZodMiniString<string> => z.string().check(z.maxLength(most));
const seconds = (least: number, most: number): z.ZodMiniNumber<number> =>
  z.number().check(z.gte(least), z.lte(most));
/** Many JSON writers put null for what is absent. */
const maybe = <T extends z.ZodMiniType>(schema: T): z.ZodMiniOptional<z.ZodMiniNullable<T>> =>
  z.nullish(schema);

export const requestIdSchema = z.union([z.int(), text(64)]);
const anyRequest = { requestId: maybe(requestIdSchema) };
const greeting = {
  ...anyRequest,
  protocolVersion: maybe(z.int().check(z.gte(1))),
  name: maybe(text(MAX_NAME_LENGTH)),
};

/** Of a player, a device or a design. */
export const idSchema = z.string().check(z.regex(/^[\w-]{1,80}$/));
export const designRefSchema = z.object({
  id: idSchema,
  version: z.optional(z.int().check(z.gte(1), z.lte(MOST_VERSIONS))),
});

const layoutRequest = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("premade"), id: text(64), positionNumber: maybe(z.int()) }),
  z.object({ kind: z.literal("fen"), fen: text(4000), name: maybe(text(120)) }),
  z.object({
    kind: z.literal("custom"),
    pieces: z.custom<Layout["pieces"]>(Array.isArray),
    board: maybe(z.custom<Layout["board"]>()),
    name: maybe(text(120)),
    turn: maybe(z.enum(COLORS)),
  }),
]);

const createRoom = z.object({
  kind: z.literal("room.create"),
  ...greeting,
  color: maybe(z.enum([...COLORS, "random"])),
  design: maybe(designRefSchema),
  variant: maybe(z.custom<Setup["variant"]>()),
  layout: maybe(layoutRequest),
  rulesetIds: maybe(z.array(text(64))),
  rules: maybe(z.custom<Setup["rules"]>(Array.isArray)),
  draft: maybe(z.custom<Setup["draft"]>()),
  clock: maybe(
    z.object({
      initial: z.number().check(z.gt(0), z.lte(DAY_SECONDS)),
      increment: maybe(seconds(0, 3600)),
    }),
  ),
  daysPerMove: maybe(z.int().check(z.gte(1), z.lte(MOST_DAYS_PER_MOVE))),
  choiceTimeout: maybe(
    z.discriminatedUnion("mode", [
      z.object({
        mode: z.literal("timeout-with-default"),
        seconds: maybe(seconds(5, DAY_SECONDS)),
      }),
      z.object({ mode: z.literal("no-timeout") }),
    ]),
  ),
  listed: maybe(z.boolean()),
});

const joinRoom = z.object({
  kind: z.literal("room.join"),
  ...greeting,
  code: text(64),
  token: maybe(text(200)),
  spectate: maybe(z.boolean()),
  /** A secret of the client's own. Sent again, it finds the seat whose token was lost on the way. */
  ticket: maybe(text(200).check(z.minLength(20))),
});

export const requestSchema = z.discriminatedUnion("kind", [
  createRoom,
  joinRoom,
  z.object({
    kind: z.literal("game.move"),
    ...anyRequest,
    seq: z.int().check(z.gte(0)),
    move: text(200),
  }),
  z.object({
    kind: z.literal("submit-choice"),
    ...anyRequest,
    choiceId: text(200),
    value: z.optional(z.unknown()),
  }),
  z.object({ kind: z.literal("game.resign"), ...anyRequest }),
  z.object({ kind: z.literal("game.abort"), ...anyRequest }),
  z.object({ kind: z.literal("game.claim"), ...anyRequest }),
  z.object({ kind: z.literal("game.offer"), ...anyRequest, offer: z.enum(OFFERS) }),
  z.object({ kind: z.literal("game.decline"), ...anyRequest, offer: z.enum(OFFERS) }),
  z.object({ kind: z.literal("game.why-not"), ...anyRequest, from: text(8), to: text(8) }),
  z.object({ kind: z.literal("game.reach"), ...anyRequest, square: text(8) }),
  z.object({ kind: z.literal("chat.say"), ...anyRequest, text: text(MAX_CHAT_LENGTH) }),
  z.object({ kind: z.literal("chat.mute"), ...anyRequest, muted: z.boolean() }),
  z.object({ kind: z.literal("ping"), ...anyRequest }),
]);

export const seatsSchema = z.object({
  seats: z
    .array(z.object({ code: text(64), token: text(200) }))
    .check(z.maxLength(MAX_SEATS_ASKED)),
});

export type ClientMessage = z.infer<typeof requestSchema>;
export type MessageOf<Kind extends ClientMessage["kind"]> = Extract<ClientMessage, { kind: Kind }>;
export type CreateOptions = Omit<MessageOf<"room.create">, "kind" | "requestId">;
export type JoinOptions = Omit<MessageOf<"room.join">, "kind" | "requestId">;
