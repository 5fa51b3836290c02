import { type ReactNode, useContext, useState } from "react";
import { MARKER_KINDS } from "../../../chess/index.js";
import {
  FILE_LETTERS,
  itemsOf,
  LAST,
  MAX_BOARD_SIDE,
  spaced,
} from "../../../chess/rules/authoring.js";
import { isList, type Json } from "../../../kit/json.js";
import { capitalize, chessText, markerName } from "../../../messages/index.js";
import { Board } from "../../board/board.js";
import { MARKER_ICONS } from "../../pictures/icon-names.js";
import { Picture } from "../../pictures/picture.js";
import { PieceImage } from "../../pictures/piece-image.js";
import { t } from "../words/messages.js";
import { type EditorProps, FormKit } from "./form-kit.js";
import { Check } from "./inputs.js";

const USUAL_SIDE = 8;
const NO_PIECES = [] as const;

export interface PickerProps extends Omit<EditorProps, "place"> {
  readonly several?: boolean;
  /** An empty list is a value too. */
  readonly mayBeEmpty?: boolean;
  /** Further tiles. */
  readonly children?: ReactNode;
}

export interface Tile {
  readonly value: Json;
  readonly label: string;
  readonly picture?: ReactNode;
}

/** Buttons of which one, or several, are pressed. */
export function Tiles(props: PickerProps & { readonly tiles: readonly Tile[] }): ReactNode {
  const { value, several, absent, mayBeEmpty, onChange } = props;
  const picked = itemsOf(value);
  function press(item: Json): void {
    const others = picked.filter((other) => other !== item);
    if (!several) onChange(item);
    else if (others.length === picked.length) onChange([...picked, item]);
    else if (others.length > 0 || mayBeEmpty) onChange(others);
    else if (absent !== undefined) onChange(undefined);
  }
  return (
    <div className="tiles">
      {absent !== undefined && (
        <button
          type="button"
          className="tile"
          aria-pressed={value === undefined}
          onClick={() => onChange(undefined)}
        >
          {capitalize(absent)}
        </button>
      )}
      {props.tiles.map((tile) => (
        <button
          key={String(tile.value)}
          type="button"
          className="tile"
          aria-pressed={picked.includes(tile.value)}
          onClick={() => press(tile.value)}
        >
          {tile.picture && <span className="tile-picture">{tile.picture}</span>}
          {tile.label}
        </button>
      ))}
      {props.children}
    </div>
  );
}

export function PiecePicker(props: PickerProps): ReactNode {
  const { pieceTypes } = useContext(FormKit);
  const ids = new Set([
    ...pieceTypes.map(({ id }) => id),
    ...itemsOf(props.value).filter((id) => typeof id === "string"),
  ]);
  const tiles = [...ids].map((id) => ({
    value: id,
    label: pieceTypes.find((type) => type.id === id)?.name ?? capitalize(spaced(id)),
    picture: <PieceImage type={id} color="white" pieceTypes={pieceTypes} />,
  }));
  return <Tiles {...props} tiles={tiles} />;
}

export function MarkerPicker(
  props: PickerProps & { readonly options: readonly string[] },
): ReactNode {
  const kinds = MARKER_KINDS.filter((kind) => props.options.includes(kind));
  const picked = kinds.find((kind) => kind === props.value);
  const tiles = kinds.map((kind) => ({
    value: kind,
    label: markerName({ kind }),
    picture: <Picture name={MARKER_ICONS[kind]} />,
  }));
  return (
    <>
      <Tiles {...props} tiles={tiles} />
      {picked && <p className="hint">{chessText(`chess.marker.${picked}.meaning`)}</p>}
    </>
  );
}

/** Files or ranks. The rule counts them from 0; the player sees letters, and numbers from 1. */
export function LinePicker(
  props: PickerProps & { readonly line: "column" | "row"; readonly hasLast: boolean },
): ReactNode {
  const indexOf = (item: Json): Json =>
    typeof item === "string" && item !== LAST ? FILE_LETTERS.indexOf(item) : item;
  const value = props.value === undefined ? undefined : itemsOf(props.value).map(indexOf);
  const [large, setLarge] = useState(value?.some((item) => Number(item) >= USUAL_SIDE));
  const lines = Array.from({ length: large ? MAX_BOARD_SIDE : USUAL_SIDE }, (_, at) => ({
    value: at,
    label: props.line === "column" ? FILE_LETTERS[at] : String(at + 1),
  }));
  return (
    <Tiles
      {...props}
      value={value}
      tiles={props.hasLast ? [...lines, { value: LAST, label: t("last") }] : lines}
    >
      {!large && (
        <button
          type="button"
          className="tile"
          aria-label={t("lines.more")}
          title={t("lines.more")}
          onClick={() => setLarge(true)}
        >
          …
        </button>
      )}
      {props.children}
    </Tiles>
  );
}

export function SquarePicker({ label, value, onChange, ...props }: PickerProps): ReactNode {
  const picked = itemsOf(value).filter((item) => typeof item === "string");
  const [large, setLarge] = useState(picked.some((square) => !/^[a-h][1-8]$/.test(square)));
  const several = props.several || isList(value);
  const side = large ? MAX_BOARD_SIDE : USUAL_SIDE;
  function press(square: string): void {
    const others = picked.filter((other) => other !== square);
    if (!several) onChange(square);
    else if (others.length === picked.length) onChange([...picked, square]);
    else if (others.length > 0) onChange(others);
    else if (props.absent !== undefined) onChange(undefined);
  }
  return (
    <div className="square-picker">
      <Board
        label={label}
        shape={{ files: side, ranks: side }}
        pieces={NO_PIECES}
        lit={picked}
        onPress={press}
      />
      <div className="stack">
        <strong>{picked.join(", ")}</strong>
        {!props.several && (
          <Check
            label={t("squares.several")}
            checked={several}
            onChange={(on) => onChange(on ? picked : picked[0])}
          />
        )}
        <Check label={t("squares.large")} checked={large} onChange={setLarge} />
      </div>
    </div>
  );
}
