// Designs and queries are cut into words in the same way, without case or accents.

const LONGEST_WORD = 40;
const SHORTEST_ENDING = 3;

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Readonly<Record<string, string>> = {
  æ: "ae",
  đ: "d",
  ð: "d",
  ħ: "h",
  ł: "l",
  ø: "o",
  œ: "oe",
  ß: "ss",
  ς: "σ",
  þ: "th",
};

/** Scripts without spaces are matched by the character, and so are symbols. Punctuation only parts words. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{S}%]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}])+/gu;

/** Each word once. */
export function wordsOf(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .toUpperCase()
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[^ -~]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/(?<=\d) ?[x×] ?(?=\d)/g, "x");
  const words = (folded.match(WORD) ?? []).map((word) =>
    word.length > LONGEST_WORD ? [...word].slice(0, LONGEST_WORD).join("") : word,
  );
  return [...new Set(words)];
}

/** A name is also found by the middle of a word, as "Nightrider" is by "rider". */
export function withEndings(words: readonly string[]): string[] {
  const endings = words.flatMap((word) =>
    Array.from({ length: word.length - SHORTEST_ENDING }, (_, at) => word.slice(at + 1)),
  );
  return [...new Set([...words, ...endings])];
}
