import { memo, type ReactNode } from "react";
import { MiniBoard } from "../board/board.js";
import { pieceViews } from "../setup/sketch.js";
import type { StartingPosition } from "../setup/start.js";
import { cssVariables } from "../ui/css-variables.js";

interface StartBoardProps {
  readonly start: StartingPosition;
  readonly label?: string;
}

/** A position of any shape, fitted into a square as wide as its parent. */
export const StartBoard = memo(
  ({ start: { sketch, types, look }, label }: StartBoardProps): ReactNode => {
    const { files, ranks } = sketch.board;
    return (
      <span className="start-board" style={cssVariables({ "--ratio": files / ranks })}>
        <MiniBoard
          shape={{ ...sketch.board, look }}
          pieces={pieceViews(sketch)}
          pieceTypes={types}
          label={label}
        />
      </span>
    );
  },
);
