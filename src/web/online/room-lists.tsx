import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import type { RoomList, RoomListing } from "../../protocol/index.js";
import { keptSeats } from "../library/seats.js";
import { roomAddress } from "../setup/proposal.js";
import { t } from "./messages.js";
import { clockText, gameName } from "./words.js";

const REFRESH_MS = 4000;
const OWN_ROOMS_SHOWN = 12;

interface Line {
  readonly code: string;
  readonly heading: string;
  readonly details: string;
  readonly action: string;
}

function useRoomList(): RoomList | "failed" | null {
  const [list, setList] = useState<RoomList | "failed" | null>(null);
  useEffect(() => {
    const refresh = (): void => {
      if (document.hidden) return;
      fetch("/api/rooms")
        .then((response) => (response.ok ? response.json() : "failed"))
        .then(setList, () => setList("failed"));
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return list;
}

function lineOf({ code, players, variant, layout, rules, draft, clock }: RoomListing): Line {
  const [white, black] = [players.white, players.black].map((name) =>
    name === "" ? t("name.none") : name,
  );
  const added = rules > 0 ? [t("rules.count", { count: rules })] : [];
  return {
    code,
    heading: white && black ? t("list.versus", { white, black }) : (white ?? black ?? ""),
    details: [gameName(variant, layout, draft), ...added, clockText(clock)].join(" · "),
    action: t(white && black ? "list.watch" : "list.join"),
  };
}

function Lines(props: { title: string; lines: readonly Line[]; empty?: string }): ReactNode {
  return (
    <section className="stack" aria-label={props.title}>
      <h2>{props.title}</h2>
      {props.lines.length === 0 && <p className="muted">{props.empty}</p>}
      <ul className="plain-list stack">
        {props.lines.map(({ code, heading, details, action }) => (
          <li key={code}>
            <Link className="panel room-line" href={roomAddress(code)}>
              <span>
                <strong>{heading}</strong> <small className="muted">{details}</small>
              </span>{" "}
              <span className="button">{action}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RoomLists(): ReactNode {
  const list = useRoomList();
  const [seats] = useState(keptSeats);
  const own = seats.slice(0, OWN_ROOMS_SHOWN).map(({ code, title, isOver }) => ({
    code,
    heading: title,
    details: code,
    action: t(isOver ? "list.review" : "list.resume"),
  }));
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
      {own.length > 0 && <Lines title={t("list.mine")} lines={own} />}
      {listed("open")}
      {listed("live")}
    </div>
  );
}
