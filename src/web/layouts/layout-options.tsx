import { PencilRuler, Star } from "lucide-react";
import { type ReactNode, useId, useMemo } from "react";
import { layouts, type Rule, type Setup } from "../../chess/index.js";
import { starredFirst } from "../designs/own-layouts.js";
import { useLibrary } from "../designs/use-own-layouts.js";
import {
  type LayoutChoice,
  layoutOf,
  USUAL_VARIANT,
  variantOf,
  withLayout,
  withOwnRules,
} from "../setup/selection.js";
import { startOf } from "../setup/start.js";
import { t } from "./messages.js";
import { StartBoard } from "./start-board.js";

interface Option extends LayoutChoice {
  readonly key: string;
  readonly name: string;
  readonly starred?: boolean;
  readonly rules?: readonly Rule[];
}

/** Any number will do for a picture of a shuffled layout, but the usual position's. */
const SAMPLE_POSITION = 333;

const isUsual = (id: string): number => Number(id === USUAL_VARIANT.layout?.id);

/** A layout without pieces is only for the editor. */
const PREMADE: readonly Option[] = layouts
  .filter(({ pieces }) => pieces.length > 0)
  .toSorted((one, other) => isUsual(other.id) - isUsual(one.id))
  .map(({ id, name }) => ({ key: id, name, layout: id }));

interface TileProps {
  readonly option: Option;
  readonly setup: Setup;
  readonly group: string;
  readonly checked: boolean;
  readonly onPick: () => void;
}

function Tile({ option, setup, group, checked, onPick }: TileProps): ReactNode {
  const { layout, fen } = option;
  const rules = checked ? setup.rules : option.rules;
  const variant = layout === undefined || checked ? setup.variant : undefined;
  const positionNumber = (checked ? setup.positionNumber : undefined) ?? SAMPLE_POSITION;
  const start = useMemo(
    () => startOf({ variant, layout, fen, rules, positionNumber }),
    [variant, layout, fen, rules, positionNumber],
  );
  return (
    <label className="card option">
      <input
        type="radio"
        name={group}
        checked={checked}
        onChange={onPick}
        // Picking a shuffled layout again draws another position.
        onClick={checked && layoutOf(setup)?.shuffle ? onPick : undefined}
      />
      <StartBoard start={start} />
      <span className="option-name">
        {option.starred && <Star size={12} fill="currentColor" aria-label={t("layout.starred")} />}
        {option.name}
      </span>
    </label>
  );
}

interface LayoutOptionsProps {
  readonly setup: Setup;
  readonly onChange: (setup: Setup) => void;
  readonly onCustom: () => void;
}

/** The variant's own position, the premade layouts, the saved ones, and the way to the editor. */
export function LayoutOptions({ setup, onChange, onCustom }: LayoutOptionsProps): ReactNode {
  const group = useId();
  const { entries } = useLibrary();
  const current = layoutOf(setup);
  const ofVariant = layoutOf({ variant: setup.variant });
  const premade = PREMADE.some(({ layout }) => layout === ofVariant?.id);
  const shipped = premade ? PREMADE : [{ key: "variant", name: variantOf(setup).name }, ...PREMADE];
  const saved = starredFirst(entries).map((entry) => ({ ...entry, name: entry.layout.name }));

  function isPicked({ layout }: Option): boolean {
    if (typeof layout === "object")
      return layout.id === current?.id && layout.name === current.name;
    if (setup.fen !== undefined) return false;
    return layout === undefined ? setup.layout === undefined : layout === current?.id;
  }

  const picked = [...shipped, ...saved].find(isPicked);
  const name = current?.name ?? t("custom.name");
  const unsaved = { key: "unsaved", name, layout: setup.layout, fen: setup.fen };
  const tile = (option: Option): ReactNode => (
    <Tile
      key={option.key}
      {...{ option, setup, group }}
      checked={option === (picked ?? unsaved)}
      onPick={() => {
        const { layout, fen, rules } = option;
        const choice = { ...(layout && { layout }), ...(fen && { fen }) };
        onChange(withOwnRules(withLayout(setup, choice), rules));
      }}
    />
  );

  return (
    <fieldset>
      <legend>{t("layout.title")}</legend>
      <div className="layout-options">
        {shipped.map(tile)}
        <button type="button" className="card option custom-option" onClick={onCustom}>
          <span className="start-board" aria-hidden="true">
            <PencilRuler size={26} />
            <small>{t("custom.hint")}</small>
          </span>
          <span className="option-name">{t("custom.open")}</span>
        </button>
        {!picked && tile(unsaved)}
        {saved.map(tile)}
      </div>
    </fieldset>
  );
}
