import "./notation.css";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { LANGUAGES } from "../../chess/pgn/languages.js";
import { sketchFromFen } from "../setup/sketch-fen.js";
import { FileButton } from "../ui/file-button.js";
import { usePageTitle } from "../ui/use-page-title.js";
import { GameList } from "./game-list.js";
import { IMPORT_ADDRESS, reviewAddress } from "./game-words.js";
import { t } from "./messages.js";
import { importPgn, type PgnImport, stopImport, usePgnImport } from "./pgn-import.js";

/** A second line, a move's number or a tag. Such a text need not be tried as a FEN under every rule. */
const SURELY_PGN = /\n|(?:^|\s)\d+\.|\[(?!FEN)\w+ "/;

function Results({ imported }: { readonly imported: PgnImport }): ReactNode {
  const { name, games, faulty, progress, phase, language, readIn } = imported;
  const reading = phase === "reading";
  return (
    <section className="stack">
      <div className="row import-head">
        <h2>{name}</h2>
        <p className="muted" role="status" aria-busy={reading}>
          {t("import.count", { games: games.length, faulty, stopped: phase === "stopped" })}
        </p>
      </div>
      {reading && (
        <div className="row">
          <progress value={progress} aria-label={t("import.progress", { name })} />
          <button type="button" className="button" onClick={stopImport}>
            {t("import.stop")}
          </button>
        </div>
      )}
      {readIn && (
        <label className="row">
          {t("import.letters")}
          <select
            className="input"
            value={language ?? ""}
            onChange={(event) => readIn(event.currentTarget.value)}
          >
            <option value="">{t("import.any-letters")}</option>
            {LANGUAGES.map((one) => (
              <option key={one}>{one}</option>
            ))}
          </select>
        </label>
      )}
      <GameList imported={imported} />
    </section>
  );
}

export default function ImportPage(): ReactNode {
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  const imported = usePgnImport();
  usePageTitle(t("import.title"));

  /** A single game that is whole needs no list. */
  async function read(input: string | Uint8Array, name: string): Promise<void> {
    const games = await importPgn(input, name);
    const stillHere = location.pathname === IMPORT_ADDRESS;
    if (stillHere && games?.length === 1 && games[0].problems.length === 0) {
      navigate(reviewAddress(games[0]));
    }
  }

  function readPasted(): void {
    const isFen = !SURELY_PGN.test(text.trim()) && sketchFromFen(text, {}).ok;
    if (isFen) navigate(`/?${new URLSearchParams({ fen: text.trim() })}`);
    else read(text, t("import.pasted"));
  }

  return (
    <div className="page import-page">
      <div className="stack">
        <h1>{t("import.title")}</h1>
        <p className="muted">{t("import.help")}</p>
        <textarea
          className="input"
          aria-label={t("import.text")}
          placeholder={t("import.placeholder")}
          rows={imported ? 2 : 9}
          spellCheck={false}
          value={text}
          onChange={(event) => setText(event.currentTarget.value)}
        />
        <div className="row">
          <button
            type="button"
            className="button primary"
            disabled={text.trim() === ""}
            onClick={readPasted}
          >
            {t("import.read")}
          </button>
          <FileButton label={t("import.file")} accept=".pgn,.txt" onFile={read} />
        </div>
      </div>
      {imported && <Results imported={imported} />}
    </div>
  );
}
