import { isRecord } from "../../kit/json.js";
import { MAX_MESSAGE_BYTES, PROTOCOL_VERSION } from "../../protocol/messages.js";
import { type ClientMessage, requestSchema } from "../../protocol/requests.js";
import { RoomError, tooLarge } from "../../protocol/room-error.js";
import { isTooDeep, withPlainText } from "../limits/plain-json.js";

type Fields = Readonly<Record<string, unknown>>;

const RULE_FIELDS = ["rules", "rulesetIds", "draft", "variant"];

function invalid(message: string): RoomError {
  return new RoomError("INVALID_MESSAGE", message);
}

export function readJsonFrame(frame: Buffer, isBinary: boolean): Fields {
  if (frame.length > MAX_MESSAGE_BYTES) throw tooLarge();
  if (isBinary) throw invalid("Messages are JSON in text frames, not binary ones.");
  let json: unknown;
  try {
    json = JSON.parse(frame.toString());
  } catch {
    throw invalid("The message is not JSON.");
  }
  if (!isRecord(json)) throw invalid('A message is a JSON object with a "kind".');
  return json;
}

function refusalAt(kind: unknown, field: string, message: string): RoomError {
  if (kind === "room.create" && field === "layout") return new RoomError("LAYOUT_INVALID", message);
  if (kind === "room.create" && RULE_FIELDS.includes(field)) {
    return new RoomError("RULE_INVALID", message);
  }
  return invalid(message);
}

type Issue = NonNullable<ReturnType<typeof requestSchema.safeParse>["error"]>["issues"][number];

function complaint(issue: Issue): string {
  const origin = "origin" in issue ? issue.origin : null;
  const unit = origin === "string" ? " characters" : origin === "array" ? " items" : "";
  switch (issue.code) {
    case "too_big":
      return `must be at most ${issue.maximum}${unit}`;
    case "too_small":
      if (origin === "string" && issue.minimum === 1) return "must not be empty";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}${unit}`;
    case "invalid_type":
      return `must be given, as ${issue.expected === "int" ? "a whole number" : `a JSON ${issue.expected}`}`;
    case "invalid_format":
      return "is empty, too long, or has a character that it may not";
    case "invalid_value":
      return `must be one of: ${issue.values.join(", ")}`;
    default:
      return "is missing, or is not one that this server knows";
  }
}

export function complaintOf(issue: Issue): string {
  return `${issue.path.length > 0 ? `"${issue.path.join(".")}"` : "The request"} ${complaint(issue)}.`;
}

export function readMessage(json: Fields): ClientMessage {
  const { kind, protocolVersion } = json;
  // Before the shape is looked at, since a later version's may differ.
  if (typeof protocolVersion === "number" && protocolVersion > PROTOCOL_VERSION) {
    throw new RoomError(
      "PROTOCOL_UNSUPPORTED",
      `This server speaks protocol versions 1 to ${PROTOCOL_VERSION}, not version ${protocolVersion}.`,
    );
  }
  const parsed = requestSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw refusalAt(kind, String(issue.path[0]), complaintOf(issue));
  }
  const message = parsed.data;
  if (message.kind !== "room.create") return message;
  if (message.clock && message.daysPerMove)
    throw invalid('A room has a "clock" or "daysPerMove", not both.');
  const { design, variant, layout, rules, rulesetIds, draft } = message;
  if (design && (variant || layout || rules?.length || rulesetIds?.length || draft))
    throw invalid('A room plays a published "design", or a game that is set up here, not both.');
  const [deep] = Object.entries(message).find(([, value]) => isTooDeep(value)) ?? [];
  if (deep) throw refusalAt(kind, deep, `"${deep}" is nested too deeply.`);
  return withPlainText(message) as typeof message;
}
