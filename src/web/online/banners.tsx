import type { ReactNode } from "react";
import { otherColor } from "../../chess/index.js";
import { listText } from "../../messages/index.js";
import type { Offer, RoomClient, RoomState } from "../../protocol/index.js";
import { useSound } from "../sound/use-sound.js";
import { t } from "./messages.js";
import { useElapsed } from "./use-elapsed.js";
import { tryTo, type Visit } from "./use-room.js";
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

export function ConnectionBanner({ connection }: Pick<Visit, "connection">): ReactNode {
  if (connection === "open") return null;
  return (
    <p className="room-banner warning" role="alert">
      {t(connection)}
    </p>
  );
}

function OfferBanner({ client, room, offer }: InRoom & { readonly offer: Offer }): ReactNode {
  const by = room.offers[offer];
  const isOwn = by === room.color;
  useSound(by, by && room.color && !isOwn ? ["attention"] : []);
  if (!by) return null;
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
function Countdowns({ client, room, heardAt }: InRoom & Pick<Visit, "heardAt">): ReactNode {
  const { choiceEndsIn, claimIn, color, view } = room;
  const elapsed = useElapsed(heardAt, choiceEndsIn !== null || claimIn !== null, 250);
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

export function Banners(props: InRoom & Pick<Visit, "connection" | "heardAt">): ReactNode {
  const { client, room, connection, heardAt } = props;
  if (connection !== "open") return <ConnectionBanner connection={connection} />;
  return (
    <>
      {!room.color && room.phase === "playing" && <p className="room-banner">{t("watching")}</p>}
      {room.paused && <p className="room-banner warning">{t("paused")}</p>}
      <Countdowns {...{ client, room, heardAt }} />
      <CardsOnOffer room={room} />
      {(["draw", "takeback", "rematch"] as const).map((offer) => (
        <OfferBanner key={offer} {...{ client, room, offer }} />
      ))}
    </>
  );
}
