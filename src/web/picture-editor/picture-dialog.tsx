import "./picture-editor.css";
import { Eraser, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { isOwnPicture, pictureFault } from "../../chess/rules/language/pictures.js";
import { PieceImage } from "../pictures/piece-image.js";
import { Dialog } from "../ui/dialog.js";
import { FileButton } from "../ui/file-button.js";
import { IconButton } from "../ui/icon-button.js";
import { begun, recorded, undone } from "../ui/undo-history.js";
import { type Artwork, type Ink, layersOf, readyLayers, uploadedLayer } from "./artwork.js";
import { Easel } from "./easel.js";
import { pictureOf } from "./encode.js";
import { t } from "./messages.js";

const READY = ["king", "queen", "rook", "bishop", "knight", "pawn"];
const MOST_MEGABYTES = 20;
const BLANK: Artwork = { layers: [], strokes: [] };

const both = (color: string): NonNullable<Ink> => [color, color];
const INKS = {
  red: both("#d6301f"),
  gold: both("#f2b705"),
  green: both("#2e9e4f"),
  blue: both("#2468d8"),
  purple: both("#9340c9"),
  white: both("#ffffff"),
  black: both("#000000"),
  body: ["#ffffff", "#000000"],
} as const;
type InkName = keyof typeof INKS;

interface PictureDialogProps {
  /** The picture so far, which is drawn on if it is the player's own or a usual piece. */
  readonly picture: unknown;
  /** A piece may have a picture for each side. */
  readonly isPiece: boolean;
  readonly onDone: (picture: string) => void;
  readonly onClose: () => void;
}

export default function PictureDialog(props: PictureDialogProps): ReactNode {
  const { picture, isPiece, onDone, onClose } = props;
  const [history, setHistory] = useState(() => begun(BLANK));
  const [ink, setInk] = useState<InkName | null>("red");
  const [width, setWidth] = useState(24);
  const [fault, setFault] = useState<string | null>(null);
  const art = history.present;
  const hasSides = art.layers.length === 2;

  function change(next: (art: Artwork) => Artwork): void {
    setFault(null);
    setHistory((old) => recorded(old, next(old.present)));
  }
  function setLayers(loading: Promise<readonly HTMLCanvasElement[]>): void {
    loading.then(
      (layers) => change((old) => ({ ...old, layers: layers.slice(0, isPiece ? 2 : 1) })),
      (error: Error) => setFault(error.message),
    );
  }
  const open = useEffectEvent(() => {
    if (isOwnPicture(picture) && !pictureFault(picture)) setLayers(layersOf(picture));
    else if (isPiece) setLayers(readyLayers(READY.find((type) => type === picture) ?? "knight"));
  });
  useEffect(() => open(), []);

  const upload = (label: string, kept: Artwork["layers"]): ReactNode => (
    <FileButton
      label={label}
      accept="image/*"
      maxMegabytes={MOST_MEGABYTES}
      onRefused={setFault}
      onFile={(bytes, name) =>
        setLayers(uploadedLayer(bytes, name).then((layer) => [...kept, layer]))
      }
    />
  );

  const easel = (side: number): ReactNode => (
    <Easel
      {...{ art, side }}
      onStart={(point) => {
        const stroke = { ink: ink && INKS[ink], width, points: [point] };
        change((old) => ({ ...old, strokes: [...old.strokes, stroke] }));
      }}
      onDrag={(point) =>
        setHistory(({ present, ...steps }) => {
          const strokes = present.strokes.map((each, at, { length }) =>
            at === length - 1 ? { ...each, points: [...each.points, point] } : each,
          );
          return { ...steps, present: { ...present, strokes } };
        })
      }
    />
  );

  const footer = (close: () => void): ReactNode => (
    <>
      <IconButton
        icon={Undo2}
        label={t("undo")}
        disabled={history.past.length === 0}
        onClick={() => setHistory(undone)}
      />
      <button
        type="button"
        className="button primary"
        disabled={art.layers.length + art.strokes.length === 0}
        onClick={() => {
          onDone(pictureOf(art));
          close();
        }}
      >
        {t("use")}
      </button>
    </>
  );

  return (
    <Dialog title={t("title")} footer={footer} onClose={onClose}>
      <div className="stack picture-editor">
        <div className="row">
          {upload(t("upload"), [])}
          {isPiece && art.layers.length > 0 && upload(t("upload.black"), art.layers.slice(0, 1))}
        </div>
        {fault && (
          <p className="problems" role="alert">
            {fault}
          </p>
        )}
        <fieldset className="row ready-pieces">
          <legend>{t("ready")}</legend>
          {READY.map((type) => (
            <button
              key={type}
              type="button"
              className="button"
              aria-label={t("ready.label", { type })}
              onClick={() => setLayers(readyLayers(type))}
            >
              <PieceImage type={type} color="white" />
            </button>
          ))}
          <button type="button" className="button" onClick={() => change(() => BLANK)}>
            {t("blank")}
          </button>
        </fieldset>
        <div className="easels">
          {easel(0)}
          {hasSides && easel(1)}
        </div>
        <fieldset className="row inks" aria-label={t("inks")}>
          {(Object.keys(INKS) as InkName[])
            .filter((name) => hasSides || name !== "body")
            .map((name) => (
              <button
                key={name}
                type="button"
                className="ink"
                style={{ background: `linear-gradient(90deg, ${INKS[name].join(" 50%, ")} 50%)` }}
                aria-label={t(`ink.${name}`)}
                title={t(`ink.${name}`)}
                aria-pressed={ink === name}
                onClick={() => setInk(name)}
              />
            ))}
          <button
            type="button"
            className="ink"
            aria-label={t("eraser")}
            title={t("eraser")}
            aria-pressed={ink === null}
            onClick={() => setInk(null)}
          >
            <Eraser size={17} aria-hidden />
          </button>
        </fieldset>
        <label className="choice">
          {t("width")}
          <input
            type="range"
            min={6}
            max={72}
            value={width}
            onChange={({ currentTarget }) => setWidth(currentTarget.valueAsNumber)}
          />
        </label>
        <p className="note">
          {isPiece && !hasSides && t("note.disc")} {t("note")}
        </p>
      </div>
    </Dialog>
  );
}
