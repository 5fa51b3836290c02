import { strFromU8, strToU8 } from "fflate";
import { isList, isRecord } from "../../kit/json.js";
import { orNull } from "../../kit/saved-history.js";
import { MEGABYTE } from "../ui/file-button.js";

// A draft game holds its whole deck by value, twice, and that is most of its save. In a backup each
// rule stands once, a save refers to it as {"$rule":7}, and the rest of the save is gzipped.

export const MAX_SAVE_MEGABYTES = 64;
const MAX_SAVE_BYTES = MAX_SAVE_MEGABYTES * MEGABYTE;
const REFERENCE = /\{"\$rule":(0|[1-9]\d{0,8})\}/g;

export class SaveTooLarge extends RangeError {}

export class SavePacker {
  private readonly numbers = new Map<string, number>();

  /** The JSON of each rule that the packed saves refer to, in order. */
  get rules(): string[] {
    return [...this.numbers.keys()];
  }

  /** Gives base64. */
  async pack(text: string): Promise<string> {
    const plain = new Blob([this.withReferences(text)]).stream();
    const packed = new Response(plain.pipeThrough(new CompressionStream("gzip")));
    return btoa(strFromU8(new Uint8Array(await packed.arrayBuffer()), true));
  }

  private referenceTo(json: string): { $rule: number } {
    const number = this.numbers.get(json) ?? this.numbers.size;
    this.numbers.set(json, number);
    return { $rule: number };
  }

  private withReferences(text: string): string {
    // Text that only looks like a reference is made one, and so comes back as it was.
    if (text.search(REFERENCE) >= 0)
      return text.replace(REFERENCE, (found) => JSON.stringify(this.referenceTo(found)));
    const replacer = (_: string, value: unknown): unknown =>
      isRecord(value) && "id" in value && isList(value.primitives)
        ? this.referenceTo(JSON.stringify(value))
        : value;
    return orNull(() => JSON.stringify(JSON.parse(text), replacer)) ?? text;
  }
}

/** Rejects for damage, which gzip's checksum shows, and with `SaveTooLarge`. */
export async function unpackSave(packed: string, rules: readonly string[]): Promise<string> {
  let size = 0;
  const count = (bytes: number): void => {
    size += bytes;
    if (size > MAX_SAVE_BYTES) throw new SaveTooLarge();
  };
  const gzipped = new Blob([new Uint8Array(strToU8(atob(packed), true))]).stream();
  const reader = gzipped
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream("utf-8", { ignoreBOM: true }))
    .getReader();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    count(part.value.length);
    text += part.value;
  }
  return text.replace(REFERENCE, (_, number: string) => {
    const rule = rules.at(Number(number));
    if (rule === undefined) throw new RangeError(`The backup has no rule ${number}.`);
    count(rule.length);
    return rule;
  });
}
