import type { ReactNode } from "react";
import { shareOf } from "../../bot/playtest/statistics.js";
import data from "./card-rates.json" with { type: "json" };
import { t } from "./messages.js";

// `npm run rate:cards` writes the data.

const RATES = new Map(Object.entries(data.cards));

/** How the card did in the bot's games against itself. Nothing for a rule that is no card of theirs. */
export function CardRates({ id }: { readonly id: string }): ReactNode {
  const rates = RATES.get(id);
  if (!rates || rates.offers === 0) return null;
  const { offers, picks, pickers, wins } = rates;
  const { share, low, high } = shareOf(wins, pickers);
  return (
    <p className="muted card-rates">
      <span>{t("rates.picked", { share: picks / offers, offers })}</span>{" "}
      {pickers > 0 && <span>{t("rates.won", { share, low, high })}</span>}
    </p>
  );
}

export function RatesMethod(): ReactNode {
  return <p className="muted">{t("rates.method", { games: data.games, nodes: data.nodes })}</p>;
}
