import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Link, Redirect, useLocation, useParams } from "wouter";
import { useHistoryState, useLocationProperty } from "wouter/use-browser-location";
import { makeRecord, type Setup, SetupError } from "../../chess/index.js";
import { ANALYSIS_ADDRESS, type AnalysisRequest } from "../game/analysis-request.js";
import { CHESS_GAMES, type OpenChess, seeded } from "../library/chess-games.js";
import { games } from "../library/game-store.js";
import { t as libraryText } from "../library/messages.js";
import { downloadSave } from "../library/open-game.js";
import { addressOf } from "../library/stored-game.js";
import { UnreadableGame } from "../library/unreadable-game.js";
import { useOpenGame } from "../library/use-open-game.js";
import { setupFromLink } from "../lobby/link.js";
import { notify } from "../ui/notices.js";
import { AnalysisScreen } from "./analysis-screen.js";
import { t } from "./messages.js";
import { Analysis } from "./model/analysis.js";
import { cursorAt } from "./model/edits.js";
import { readLink } from "./model/link.js";

interface Opened {
  readonly analysis: Analysis | null;
  readonly messages: readonly string[];
}

const NEVER = (): (() => void) => () => undefined;

function ofSetup(setup: Setup): Analysis {
  return Analysis.ofRecord(makeRecord(seeded(setup), []));
}

/** What an address without an id asks for. Gives another address for a game that has been analysed before. */
async function openNew(
  { record, setup }: AnalysisRequest,
  { hash, search }: Location,
): Promise<Opened | string> {
  try {
    if (hash !== "") return readLink(hash);
    if (!record) return { analysis: ofSetup(setup ?? setupFromLink(search)), messages: [] };
    const id = `analysis-${record.checksum}`;
    const { value: stored } = await games.read(id);
    return stored
      ? addressOf(stored.entry)
      : { analysis: Analysis.ofRecord(record, id), messages: [] };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    return { analysis: null, messages: error.problems.map(({ message }) => message) };
  }
}

function useNew(isWanted: boolean, request: AnalysisRequest | null): Opened | null {
  const [, navigate] = useLocation();
  const asked = useLocationProperty(() => location.search + location.hash);
  const home = request?.home;
  const [opened, setOpened] = useState<Opened | null>(null);
  useEffect(() => {
    if (!isWanted) return undefined;
    const wanted = new AbortController();
    void openNew(request ?? {}, location).then((next) => {
      if (wanted.signal.aborted) return;
      if (typeof next === "string")
        navigate(next, { replace: true, state: { ...request, record: undefined } });
      else setOpened(next);
    });
    return () => {
      wanted.abort();
      setOpened(null);
    };
  }, [isWanted, request, asked, navigate]);
  const address = useSyncExternalStore(
    opened?.analysis?.subscribe ?? NEVER,
    () => opened?.analysis?.address,
  );
  useEffect(() => {
    if (address) navigate(address, { replace: true, state: { home } });
  }, [address, home, navigate]);
  return opened;
}

function useStored(open: OpenChess | null): Opened | null {
  // Another tab's edits give a new analysis.
  const analysis = useSyncExternalStore(
    open?.host.subscribe ?? NEVER,
    () => open && Analysis.inLibrary(open),
  );
  return open && { analysis, messages: [] };
}

/** Tells what was left out, and goes to the move that was on the board. */
function useArrival(opened: Opened | null, at: number | undefined, open: OpenChess | null): void {
  const analysis = opened?.analysis;
  useEffect(() => {
    if (!analysis) return;
    const { tree } = analysis.getSnapshot().present;
    if (at !== undefined) analysis.goTo(cursorAt(tree, Array(at).fill(0)));
    const [message, ...others] = [
      ...opened.messages,
      ...analysis.problems.map((one) => one.message),
    ];
    const text = open?.text;
    const action = text
      ? { label: libraryText("save.download"), run: () => downloadSave(text) }
      : undefined;
    if (message)
      notify(others.length > 0 ? t("more", { message, count: others.length }) : message, action);
  }, [analysis]);
}

function Refused({ messages }: Pick<Opened, "messages">): ReactNode {
  return (
    <div className="page">
      <h1>{t("refused")}</h1>
      <p className="problems" role="alert">
        {messages.join(" ")}
      </p>
      <Link href={ANALYSIS_ADDRESS}>{t("refused.empty")}</Link>
    </div>
  );
}

/** An analysis of the library, or a new one of a game, a setup or a link. The first edit gives that an address. */
export default function AnalysisPage(): ReactNode {
  const { id } = useParams<{ id?: string }>();
  const request = useHistoryState<AnalysisRequest | null>();
  const open = useOpenGame(CHESS_GAMES, id);
  const fresh = useNew(id === undefined, request);
  const opened = useStored(open) ?? (id === undefined ? fresh : null);
  useArrival(opened, request?.at, open);
  const entry = open?.getEntry();
  if (entry && !entry.summary.isAnalysis) return <Redirect to={addressOf(entry)} replace />;
  if (!opened) return null;
  const { analysis } = opened;
  if (analysis)
    return (
      <AnalysisScreen
        key={analysis.key}
        analysis={analysis}
        name={entry?.name}
        home={request?.home}
        startsReview={request?.review}
      />
    );
  if (!open || !entry) return <Refused messages={opened.messages} />;
  return (
    <UnreadableGame summary={{ ...entry.summary, problem: t("refused.stored") }} text={open.text} />
  );
}
