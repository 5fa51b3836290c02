import { type ReactNode, useState } from "react";
import { cards, create, view } from "../../chess/index.js";
import { drawSample, seedRng } from "../../kit/index.js";
import { MiniBoard } from "../board/board.js";
import { CardFace } from "../cards/card-face.js";

const SHOWN_POSITION = "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/2N2N2/PPPP1PPP/R1BQK2R";
const DECOR = { pliesLeft: null, owner: null, rule: "" };
const SHOWN_MARKERS = [
  { ...DECOR, id: 1, kind: "mine", square: "d5" },
  { ...DECOR, id: 2, kind: "treasure", square: "b5" },
  { ...DECOR, id: 3, kind: "portal-end", square: "a3" },
  { ...DECOR, id: 4, kind: "portal-end", square: "e6" },
  { ...DECOR, id: 5, kind: "frozen-square", square: "c6" },
  { ...DECOR, id: 6, kind: "frozen-square", square: "b6" },
] as const;

/** A position and three cards, as decoration. */
export default function HeroArt(): ReactNode {
  const [position] = useState(() => view(create({ seed: 0, fen: SHOWN_POSITION })));
  const [[hand]] = useState(() => drawSample(seedRng(Date.now()), cards, 3));
  return (
    <>
      <MiniBoard shape={position.board} pieces={position.pieces} markers={SHOWN_MARKERS} />
      <div className="hero-hand">
        {hand.map((rule) => (
          <div key={rule.id} className="card">
            <CardFace rule={rule} />
          </div>
        ))}
      </div>
    </>
  );
}
