import "./online.css";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { COLORS, type Color } from "../../chess/index.js";
import { colorName } from "../../messages/index.js";
import { type CreateOptions, RoomError } from "../../protocol/index.js";
import { roomAddress } from "../setup/proposal.js";
import { type ProblemReport, Problems } from "../ui/problems.js";
import { createRoom } from "./create-room.js";
import { t } from "./messages.js";
import { NameField, useName } from "./name-field.js";
import { type ChosenPace, PaceFields } from "./pace-fields.js";
import { Select } from "./select.js";

interface RoomOptionsProps {
  /** The fields of `room.create` that say what is played. */
  readonly game: CreateOptions;
  readonly isListedAtFirst?: boolean;
}

/** Asks who plays and at what pace, then makes the room and goes there. */
export function RoomOptions({ game, isListedAtFirst = false }: RoomOptionsProps): ReactNode {
  const [, navigate] = useLocation();
  const [pace, setPace] = useState<ChosenPace>({});
  const [color, setColor] = useState<Color | "random">("random");
  const [name, setName] = useName();
  const [listed, setListed] = useState(isListedAtFirst);
  const [isBusy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<(ProblemReport & { game: CreateOptions }) | null>(null);

  async function create(): Promise<void> {
    setBusy(true);
    try {
      navigate(roomAddress(await createRoom({ ...game, ...pace, color, name, listed })));
    } catch (error) {
      if (!(error instanceof RoomError)) throw error;
      const { code, message, problems = [{ code, path: "", message }] } = error;
      setRefusal({ game, title: t("create.refused"), problems });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void create();
      }}
    >
      <div className="room-fields">
        <NameField name={name} onChange={setName} />
        <Select<Color | "random">
          label={t("create.color")}
          options={["random", ...COLORS]}
          value={color}
          textOf={(option) => (option === "random" ? t("create.color.random") : colorName(option))}
          onChange={setColor}
        />
      </div>
      <PaceFields pace={pace} onChange={setPace} />
      <label className="choice">
        <input type="checkbox" checked={listed} onChange={() => setListed(!listed)} />
        {t("create.listed")}
      </label>
      <Problems report={refusal?.game === game ? refusal : null} />
      <div className="row">
        <button type="submit" className="button primary large" disabled={isBusy}>
          {t(isBusy ? "create.busy" : "create.submit")}
        </button>
      </div>
    </form>
  );
}
