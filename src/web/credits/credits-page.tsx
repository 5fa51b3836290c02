import type { ReactNode } from "react";
import { usePageTitle } from "../ui/use-page-title.js";
import { ICONS_BY_AUTHOR } from "./icon-authors.js";
import { t } from "./messages.js";

const CREDITS = [
  { topic: "pieces", href: "https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces" },
  { topic: "icons", href: "https://creativecommons.org/licenses/by/3.0/" },
  { topic: "characters", href: "https://github.com/notofonts/noto-cjk" },
  { topic: "draft", href: null },
  { topic: "buttons", href: "https://lucide.dev" },
  { topic: "code", href: "/licences.txt" },
] as const;

const authors = new Intl.ListFormat("en-GB").format(Object.keys(ICONS_BY_AUTHOR));

export default function CreditsPage(): ReactNode {
  usePageTitle(t("title"));
  return (
    <div className="page">
      <h1>{t("title")}</h1>
      <p>{t("intro")}</p>
      {CREDITS.map((credit) => (
        <section key={credit.topic} className="stack">
          <h2>{t(`${credit.topic}.title`)}</h2>
          <p>
            {t(`${credit.topic}.text`, { authors })}{" "}
            {credit.href !== null && (
              <a href={credit.href} rel="noreferrer">
                {t(`${credit.topic}.link`)}
              </a>
            )}
          </p>
        </section>
      ))}
    </div>
  );
}
