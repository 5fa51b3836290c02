import "./more-games.css";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Link, useRoute } from "wouter";
import { SMALL_GAMES } from "../../games/index.js";
import { lightsOut } from "../../games/lights-out/index.js";
import { pig } from "../../games/pig/index.js";
import { tryStorage } from "../ui/browser-storage.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { LightsOutPreview, LightsOutScreen } from "./lights-out-screen.js";
import { LANGUAGES, type Language, sayIn } from "./messages.js";
import { PigPreview, PigScreen } from "./pig-screen.js";
import type { ScreenProps } from "./use-small-game.js";

const SCREENS = [
  { ...lightsOut.identity, Screen: LightsOutScreen, Preview: LightsOutPreview },
  { ...pig.identity, Screen: PigScreen, Preview: PigPreview },
];

const LANGUAGE_KEY = "houserules:language";
const CODES: readonly Language[] = ["en", "ar"];

function preferredLanguage(): Language {
  const stored = tryStorage((storage) => storage.getItem(LANGUAGE_KEY), null);
  const wanted = [stored, ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wanted.flatMap((code) => CODES.filter((known) => known === code))[0] ?? "en";
}

function GameList({ say }: ScreenProps): ReactNode {
  usePageTitle(say("title"));
  return (
    <>
      <div className="stack">
        <h1>{say("title")}</h1>
        <p className="muted">{say("intro")}</p>
      </div>
      <ul className="plain-list small-game-list">
        {SCREENS.map(({ id, nameId, Preview }) => (
          <li key={id} className="panel">
            <div className="small-game-preview" aria-hidden>
              <Preview />
            </div>
            <h2>{say(nameId)}</h2>
            <p className="muted">{say(`${id}.how-to-play`)}</p>
            <Link className="button primary" href={`/games/${id}`}>
              {say("play", { name: say(nameId) })}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}

export default function MoreGamesPage(): ReactNode {
  const [, params] = useRoute("/games/:id/:saved?");
  const [language, setLanguage] = useState(preferredLanguage);
  const say = useMemo(() => sayIn(language, SMALL_GAMES), [language]);
  const Screen = SCREENS.find(({ id }) => id === params?.id)?.Screen;

  const choose = (code: Language): void => {
    setLanguage(code);
    tryStorage((storage) => storage.setItem(LANGUAGE_KEY, code), undefined);
  };

  return (
    <div className="page more-games" lang={language} dir={LANGUAGES[language].dir}>
      <div className="row more-games-bar">
        {Screen && (
          <Link href="/games" className="row">
            <ArrowLeft size={16} className="mirrors" aria-hidden />
            {say("title")}
          </Link>
        )}
        <fieldset className="row" aria-label={say("language")}>
          {CODES.map((code) => (
            <button
              key={code}
              type="button"
              className="button"
              lang={code}
              aria-pressed={code === language}
              onClick={() => choose(code)}
            >
              {LANGUAGES[code].name}
            </button>
          ))}
        </fieldset>
      </div>
      {Screen ? <Screen say={say} /> : <GameList say={say} />}
    </div>
  );
}
