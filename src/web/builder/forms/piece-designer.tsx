import "./piece-designer.css";
import { type KeyboardEvent, type ReactNode, useContext, useState } from "react";
import { type Leg, sayBetza } from "../../../chess/rules/authoring.js";
import { PieceImage } from "../../pictures/piece-image.js";
import {
  type Brush,
  betzaOf,
  LONGEST_LEAP,
  legsIn,
  legsReaching,
  pressed,
} from "../model/movement.js";
import { t } from "../words/messages.js";
import { type EditorProps, FormKit } from "./form-kit.js";
import { Check, TextInput } from "./inputs.js";

const SIDE = 2 * LONGEST_LEAP + 1;
const CELLS = Array.from({ length: SIDE * SIDE }, (_, at) => ({
  dx: (at % SIDE) - LONGEST_LEAP,
  dy: LONGEST_LEAP - Math.floor(at / SIDE),
}));
const ARROWS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
};
const USES = ["both", "move", "capture"] as const;

function purposeOf(
  legs: readonly Pick<Leg, "moves" | "captures">[],
): (typeof USES)[number] | "none" {
  const [moves, captures] = [legs.some((leg) => leg.moves), legs.some((leg) => leg.captures)];
  if (moves) return captures ? "both" : "move";
  return captures ? "capture" : "none";
}

/** Pressing the squares around a piece writes its Betza notation, and typing that marks the squares. */
export function PieceDesigner({
  value,
  onChange,
  type,
}: EditorProps & { readonly type: string }): ReactNode {
  const { pieceTypes } = useContext(FormKit);
  const [brush, setBrush] = useState<Brush>({
    moves: true,
    captures: true,
    slides: false,
    allWays: true,
  });
  const [cursor, setCursor] = useState(0);
  const betza = typeof value === "string" ? value : "";
  const legs = legsIn(betza);

  function step(event: KeyboardEvent<HTMLElement>, at: number): void {
    const next = event.currentTarget.parentElement?.children[at + ARROWS[event.key]];
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }

  return (
    <div className="designer">
      <fieldset className="designer-grid" aria-label={t("designer.grid")}>
        {CELLS.map((cell, at) => {
          const { dx, dy } = cell;
          const isCentre = dx === 0 && dy === 0;
          const reaching = legsReaching(legs ?? [], cell);
          const use = purposeOf(reaching);
          return (
            <button
              key={`${dx},${dy}`}
              type="button"
              tabIndex={at === cursor ? 0 : -1}
              data-use={use}
              data-slides={reaching.some(({ range }) => range > 1) || undefined}
              aria-disabled={isCentre}
              aria-label={t("designer.square", {
                ahead: ["back", "level", "forward"][Math.sign(dy) + 1],
                side: ["left", "straight", "right"][Math.sign(dx) + 1],
                dx: Math.abs(dx),
                dy: Math.abs(dy),
                use: t(`designer.${use}`),
              })}
              onFocus={() => setCursor(at)}
              onKeyDown={(event) => step(event, at)}
              onClick={() => isCentre || onChange(betzaOf(pressed(legs ?? [], cell, brush)))}
            >
              {isCentre && <PieceImage type={type} color="white" pieceTypes={pieceTypes} />}
            </button>
          );
        })}
      </fieldset>
      <div className="stack">
        <fieldset className="tiles" aria-label={t("designer.use")}>
          {USES.map((use) => (
            <button
              key={use}
              type="button"
              className="chip"
              data-use={use}
              aria-pressed={purposeOf([brush]) === use}
              onClick={() =>
                setBrush({ ...brush, moves: use !== "capture", captures: use !== "move" })
              }
            >
              {t(`designer.${use}`)}
            </button>
          ))}
        </fieldset>
        <Check
          label={t("designer.slides")}
          checked={brush.slides}
          onChange={(slides) => setBrush({ ...brush, slides })}
        />
        <Check
          label={t("designer.all-ways")}
          checked={brush.allWays}
          onChange={(allWays) => setBrush({ ...brush, allWays })}
        />
        <div className="betza">
          <span className="param-label">{t("designer.betza")}</span>
          <TextInput label={t("designer.betza")} value={betza} onChange={onChange} />
          <button type="button" className="button" onClick={() => onChange("")}>
            {t("designer.clear")}
          </button>
        </div>
      </div>
      <p className="hint">
        {legs && legs.length > 0 && t("designer.can", { words: sayBetza(betza) })}{" "}
        {t("designer.help")}
      </p>
    </div>
  );
}
