import { type ReactNode, useEffect, useState } from "react";
import { otherColor } from "../../chess/index.js";
import { listText } from "../../messages/index.js";
import type { Offer, RoomClient, RoomState } from "../../protocol/index.js";
import { useSound } from "../sound/use-sound.js";
import { t } from "./messages.js";
import { tryTo } from "./requests.js";
import { type Heard, useElapsed } from "./use-elapsed.js";
import type { Visit } from "./use-room.js";
import { playerName, timeText } from "./words.js";

export interface InRoom {
  readonly client: RoomClient;
  readonly room: RoomState;
}

export function Request(props: {
  label: string;
  primary?: boolean;
  send: () => Promise<unknown>;
}): ReactNode {
  return (
    <button
      type="button"
      className={props.primary ? "button primary" : "button"}
      onClick={() => void tryTo(props.send())}
    >
      {props.label}
    </button>
  );
}

type Line = Pick<Visit, "connection" | "outage">;

/** `details` says what a lost connection means for the game. */
export function ConnectionBanner({
  connection,
  outage,
  details = [],
}: Line & { readonly details?: readonly string[] }): ReactNode {
  if (connection === "open" && !outage) return null;
  return (
    <p className="room-banner warning" role="alert">
      {connection === "open"
        ? t("outage")
        : [t(connection), ...(connection === "reconnecting" ? details : [])].join(" ")}
    </p>
  );
}

/** Most moves are confirmed sooner than this, and a banner for each would only flicker. */
const SLOW_MS = 600;

function Sending(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <p className="room-banner warning" role="status">
        {t("sending")}
      </p>
    )
  );
}

function OfferBanner({ client, room, offer }: InRoom & { readonly offer: Offer }): ReactNode {
  const by = room.offers[offer];
  const isOwn = by === room.color;
  useSound(by, by && room.color && !isOwn ? ["attention"] : []);
  if (!by) {
    const { color, declined, rematch } = room;
    if (
      !color ||
      declined[offer] !== color ||
      rematch ||
      (room.phase === "over") !== (offer === "rematch")
    )
      return null;
    return (
      <p className="room-banner" role="status">
        {t(`declined.${offer}`, { name: playerName(room, otherColor(color)) })}
      </p>
    );
  }
  return (
    <div className="room-banner offer" role="status">
      <span>
        {isOwn ? t(`offered.own.${offer}`) : t(`offered.${offer}`, { name: playerName(room, by) })}
      </span>
      {room.color && !isOwn && (
        <Request primary label={t("accept")} send={() => client.offer(offer)} />
      )}
      {room.color && (
        <Request label={t(isOwn ? "withdraw" : "decline")} send={() => client.decline(offer)} />
      )}
    </div>
  );
}

/** Who is being waited for, and for how much longer. */
function Countdowns({ client, room, heard }: InRoom & { readonly heard: Heard }): ReactNode {
  const { choiceEndsIn, claimIn, abortsIn, clocks, color, view } = room;
  const elapsed = useElapsed(heard, (choiceEndsIn ?? claimIn ?? abortsIn) !== null, 250);
  const left = (seconds: number): number => Math.max(0, seconds * 1000 - elapsed);
  const asked = view.choice?.waitingFor ?? [];
  const players = listText(asked.map((each) => playerName(room, each)));
  const name = color ? playerName(room, otherColor(color)) : "";
  return (
    <>
      {choiceEndsIn !== null && (
        <p className="room-banner" role="timer">
          {t(color && asked.includes(color) ? "choice.yours" : "choice.theirs", {
            players,
            time: timeText(left(choiceEndsIn)),
          })}
        </p>
      )}
      {abortsIn !== null && choiceEndsIn === null && (
        <p className="room-banner" role="timer">
          {t("unstarted", { hasClock: clocks !== null, time: timeText(left(abortsIn)) })}
        </p>
      )}
      {claimIn !== null && (
        <div className="room-banner warning">
          <span>
            {t(left(claimIn) > 0 ? "claim.soon" : "claim.now", {
              name,
              time: timeText(left(claimIn)),
            })}
          </span>
          {left(claimIn) === 0 && (
            <Request primary label={t("claim")} send={() => client.claim()} />
          )}
        </div>
      )}
    </>
  );
}

/** Those who wait for a card to be picked see what it is picked from. */
function CardsOnOffer({ room }: Pick<InRoom, "room">): ReactNode {
  const { view, rules, phase, color } = room;
  const { cards, waitingFor } = view.choice ?? {};
  if (!cards || phase !== "playing" || (color && waitingFor?.includes(color))) return null;
  const names = cards.map(({ id }) => rules.find((rule) => rule.id === id)?.name ?? id);
  return <p className="room-banner">{t("choice.cards", { cards: listText(names) })}</p>;
}

export function Banners(props: InRoom & Line & Heard & { readonly isSending: boolean }): ReactNode {
  const { client, room, connection, outage, isSending } = props;
  if (connection !== "open" || outage) {
    const details = [
      ...(isSending ? [t("reconnecting.move")] : []),
      ...(room.clocks?.running.length ? [t("reconnecting.clock")] : []),
    ];
    return <ConnectionBanner {...{ connection, outage, details }} />;
  }
  return (
    <>
      {!room.color && room.phase === "playing" && <p className="room-banner">{t("watching")}</p>}
      {isSending && <Sending />}
      {room.paused && <p className="room-banner warning">{t("paused")}</p>}
      <Countdowns {...{ client, room }} heard={props} />
      <CardsOnOffer room={room} />
      {(["draw", "takeback", "rematch"] as const).map((offer) => (
        <OfferBanner key={offer} {...{ client, room, offer }} />
      ))}
    </>
  );
}
