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
  dismiss: "Dismiss",
  "host.save-damaged": "Your saved game was damaged, so it was set aside and a new one begun.",
  "host.save-too-new": "Your saved game is from a newer version, so it was set aside.",
  "host.save-migrated": "Your saved game was brought up to date.",
  "host.history-lost": "Your game is as you left it, but its earlier moves cannot be undone.",
  "host.storage-full": "The browser’s storage is full, so this game is not being saved.",
  "host.storage-blocked": "The browser blocks storage, so this game is not being saved.",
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
  dismiss: "إغلاق",
  "host.save-damaged": "كانت لعبتك المحفوظة تالفة، فوُضعت جانبًا وبدأت لعبة جديدة.",
  "host.save-too-new": "لعبتك المحفوظة من إصدار أحدث، فوُضعت جانبًا.",
  "host.save-migrated": "حُدّثت لعبتك المحفوظة.",
  "host.history-lost": "لعبتك كما تركتها، لكن لا يمكن التراجع عن حركاتها السابقة.",
  "host.storage-full": "مساحة التخزين في المتصفح ممتلئة، فلن تُحفظ هذه اللعبة.",
  "host.storage-blocked": "المتصفح يمنع التخزين، فلن تُحفظ هذه اللعبة.",
};

export function sayIn(language: Language, games: readonly SmallGame[]): Say {
  const own = games.map(({ catalogues }) => catalogues[language]);
  return speaker(
    language,
    Object.assign({}, SHARED_CATALOGUES[language], { en, ar }[language], ...own),
  );
}
