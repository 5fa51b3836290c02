import { type ReactNode, useMemo, useState } from "react";
import type { SampleGame } from "../../bot/playtest/report.js";
import { ENGINE_VERSION, replayRecord, type Setup } from "../../chess/index.js";
import { reportText } from "../../messages/playtest.js";
import { engineSource } from "../game/engine-source.js";
import { GameScreen } from "../game/game-screen.js";
import { Dialog } from "../ui/dialog.js";
import { t } from "./messages.js";

function aboutOf({ index, plies }: SampleGame): string {
  return reportText("sample.about", { number: index + 1, plies });
}

function Replay({
  setup,
  sample,
}: {
  readonly setup: Setup;
  readonly sample: SampleGame;
}): ReactNode {
  const game = useMemo(() => {
    const seeded = { ...setup, seed: sample.seed };
    const record = { engineVersion: ENGINE_VERSION, setup: seeded, moves: sample.moves };
    const { history, state } = replayRecord(record);
    const played = { setup: seeded, history, origin: history[0]?.before ?? state, fromStart: true };
    return engineSource(played, { localSeats: [], play: () => undefined });
  }, [setup, sample]);
  return <GameScreen game={game} title={t("sample", { number: sample.index + 1 })} />;
}

interface SamplesProps {
  readonly setup: Setup;
  readonly samples: readonly SampleGame[];
}

export function Samples({ setup, samples }: SamplesProps): ReactNode {
  const [open, setOpen] = useState<SampleGame | null>(null);
  return (
    <div className="playtest-samples">
      {samples.map((sample) => (
        <button key={sample.why} type="button" className="button" onClick={() => setOpen(sample)}>
          {reportText(`sample.${sample.why}`)}
          <small className="muted">{aboutOf(sample)}</small>
        </button>
      ))}
      {open && (
        <Dialog wide title={reportText(`sample.${open.why}`)} onClose={() => setOpen(null)}>
          <Replay setup={setup} sample={open} />
        </Dialog>
      )}
    </div>
  );
}
