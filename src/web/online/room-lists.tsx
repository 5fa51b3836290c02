import { type ReactNode, useEffect, useState } from "react";
import type { RoomList, RoomListing } from "../../protocol/index.js";
import { t } from "./messages.js";
import { RoomLine, type RoomLineProps } from "./room-line.js";
import { gameName, paceText } from "./words.js";

const REFRESH_MS = 4000;

function useRoomList(design = ""): RoomList | "failed" | null {
  const [list, setList] = useState<RoomList | "failed" | null>(null);
  useEffect(() => {
    const refresh = (): void => {
      if (document.hidden) return;
      fetch(`/api/rooms${design && `?design=${encodeURIComponent(design)}`}`)
        .then((response) => (response.ok ? response.json() : "failed"))
        .then(setList, () => setList("failed"));
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [design]);
  return list;
}

function lineOf(listing: RoomListing): RoomLineProps {
  const { code, players, variant, layout, rules, draft, ownVariant } = listing;
  const [white, black] = [players.white, players.black].map((name) =>
    name === "" ? t("name.none") : name,
  );
  const added = rules > 0 ? [t("rules.count", { count: rules })] : [];
  return {
    code,
    heading: white && black ? t("list.versus", { white, black }) : (white ?? black ?? ""),
    details: [
      ownVariant ? variant : gameName(variant, layout, draft),
      ...added,
      paceText(listing),
    ].join(" · "),
    action: t(white && black ? "list.watch" : "list.join"),
  };
}

function Lines(props: {
  title: string;
  lines: readonly RoomLineProps[];
  empty?: string;
}): ReactNode {
  return (
    <section className="stack" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.lines.length === 0 && <p className="muted">{props.empty}</p>}
      <ul className="plain-list stack">
        {props.lines.map((line) => (
          <RoomLine key={line.code} {...line} />
        ))}
      </ul>
    </section>
  );
}

/** The listed rooms of one of the gallery's entries: those that wait for an opponent, then those to watch. */
export function OpenChallenges(props: { design: string; title: string; empty: string }): ReactNode {
  const list = useRoomList(props.design);
  const rooms = list && list !== "failed" ? [...list.open, ...list.live] : [];
  return <Lines {...props} lines={rooms.map(lineOf)} />;
}

export function RoomLists(): ReactNode {
  const list = useRoomList();
  const listed = (which: keyof RoomList): ReactNode => (
    <Lines
      title={t(`list.${which}`)}
      lines={list && list !== "failed" ? list[which].map(lineOf) : []}
      empty={t(
        list === null ? "connecting" : list === "failed" ? "list.failed" : `list.${which}.none`,
      )}
    />
  );
  return (
    <div className="room-lists">
      {listed("open")}
      {listed("live")}
    </div>
  );
}
