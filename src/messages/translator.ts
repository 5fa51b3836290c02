import { IntlMessageFormat } from "intl-messageformat";

const LOCALE = "en";

export type MessageValues = Readonly<Record<string, string | number | boolean>>;
export type Translate<Key extends string> = (key: Key, values?: MessageValues) => string;

/** Makes the `t` of one catalogue of ICU messages. Values are inserted as text, never parsed. */
export function translator<Key extends string>(
  catalogue: Readonly<Record<Key, string>>,
): Translate<Key> {
  const compiled = new Map<Key, IntlMessageFormat>();
  return (key, values) => {
    let message = compiled.get(key);
    if (!message) {
      message = new IntlMessageFormat(catalogue[key], LOCALE, undefined, { ignoreTag: true });
      compiled.set(key, message);
    }
    return String(message.format(values));
  };
}

const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });

/** "a, b and c". */
export function listText(items: readonly string[]): string {
  return conjunction.format(items);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
