import type { SmallGame } from "../../games/index.js";
import { type Say, SHARED_CATALOGUES, speaker } from "../../messages/small-games.js";

/** Each language in its own name. */
export const LANGUAGES = {
  en: { name: "English", dir: "ltr" },
  ar: { name: "العربية", dir: "rtl" },
} as const;
export type Language = keyof typeof LANGUAGES;

const en = {
  title: "More games",
  intro: "Two small games, built on the same kit as the chess.",
  language: "Language",
  play: "Play {name}",
  "new-game": "New game",
  daily: "Today’s puzzle",
  level: "Level",
  "level.easy": "Easy",
  "level.medium": "Medium",
  "level.hard": "Hard",
  "level.expert": "Expert",
  "level.endless": "Endless",
  "hints-left": "Hint ({count})",
  hinted: "{cell}, suggested",
  "out-of": "of {max}",
  swipe: "Or swipe the die: up to roll, down to hold.",
  download: "Download the save",
  unreadable:
    "Your last game is damaged or from a newer version. It is kept under Your games, and a new one has begun.",
};

const ar: Record<keyof typeof en, string> = {
  title: "ألعاب أخرى",
  intro: "لعبتان صغيرتان مبنيتان بالأدوات نفسها التي بُني بها الشطرنج.",
  language: "اللغة",
  play: "العب {name}",
  "new-game": "لعبة جديدة",
  daily: "لغز اليوم",
  level: "المستوى",
  "level.easy": "سهل",
  "level.medium": "متوسط",
  "level.hard": "صعب",
  "level.expert": "خبير",
  "level.endless": "بلا نهاية",
  "hints-left": "تلميح ({count})",
  hinted: "{cell}، مقترح",
  "out-of": "من {max}",
  swipe: "أو اسحب النرد: إلى الأعلى لترمي، وإلى الأسفل لتتوقف.",
  download: "نزّل اللعبة المحفوظة",
  unreadable: "لعبتك الأخيرة تالفة أو من إصدار أحدث. بقيت محفوظة مع ألعابك، وبدأت لعبة جديدة.",
};

export function sayIn(language: Language, games: readonly SmallGame[]): Say {
  const own = games.map(({ catalogues }) => catalogues[language]);
  return speaker(
    language,
    Object.assign({}, SHARED_CATALOGUES[language], { en, ar }[language], ...own),
  );
}
