import "./move-tree.css";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { type ChessStep, COLORS } from "../../chess/index.js";
import { glyphOf } from "../../chess/pgn/glyphs.js";
import { evaluationIn, textIn } from "../../chess/record/comments.js";
import type { TreeNode } from "../../chess/record/tree.js";
import { describeEvents } from "../../messages/index.js";
import { RuleEmblem } from "../cards/card-face.js";
import { Note } from "../game/move-list.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import { type Row, rowsOf } from "./model/rows.js";
import { isCard } from "./search/findings.js";
import { scoreText } from "./search/scores.js";
import type { Desk } from "./use-desk.js";
import { followsOn, moveName, movePrefix } from "./words.js";

/** Deeper variations stand no further in, or they would have no room. */
const MOST_INDENTS = 6;
const DRAWN_BEYOND_VIEW_PX = 600;

interface TreeProps {
  readonly desk: Desk;
  /** A right click on a move, after going to it. */
  readonly onMenu: () => void;
}

interface MoveProps extends TreeProps {
  readonly node: TreeNode;
  readonly className: string;
  readonly isNumbered?: boolean;
  readonly children?: ReactNode;
}

function MoveButton({ desk, onMenu, node, className, isNumbered, children }: MoveProps): ReactNode {
  const { step, nags = [] } = node;
  const { move } = step;
  const card =
    isCard(step) && desk.game.rules.find(({ id }) => "value" in move && id === move.value);
  return (
    <button
      type="button"
      className={className}
      data-nag={nags[0]}
      tabIndex={step === (desk.cursor ?? desk.tree.line[0].step) ? 0 : -1}
      aria-current={step === desk.cursor ? "step" : undefined}
      onClick={() => desk.analysis.goTo(step)}
      onContextMenu={(event) => {
        event.preventDefault();
        desk.analysis.goTo(step);
        onMenu();
      }}
    >
      {card && <RuleEmblem rule={card} />}
      <span>
        {isNumbered && <span className="tree-number">{movePrefix(step, desk.names)} </span>}
        {moveName(step, desk.names)}
        {nags.map((nag) => (nag > 6 ? " " : "") + glyphOf(nag)).join("")}
      </span>
      {children}
    </button>
  );
}

function MainMove(props: Omit<MoveProps, "children">): ReactNode {
  const evaluation = evaluationIn(props.node.comments);
  return (
    <MoveButton {...props}>{evaluation && <small> {scoreText(evaluation)}</small>}</MoveButton>
  );
}

/** What the rules did in these moves. */
function Effects({ desk, steps }: { readonly desk: Desk; readonly steps: ChessStep[] }): ReactNode {
  const lines = steps
    .flatMap((step) =>
      describeEvents(step.events, desk.names).filter(
        ({ type }) => !(isCard(step) && type === "rule-activated"),
      ),
    )
    .filter(({ routine }) => !routine);
  if (lines.length === 0) return null;
  return (
    <div className="tree-effects">
      {lines.map((line, at) => (
        <Note key={at} line={line} rules={desk.game.rules} />
      ))}
    </div>
  );
}

function Comment({ comments }: Pick<TreeNode, "comments">): ReactNode {
  const text = textIn(comments);
  return text !== "" && <span className="tree-words"> {text} </span>;
}

function TreeRow({ row, ...props }: TreeProps & { readonly row: Row }): ReactNode {
  const { desk } = props;
  switch (row.kind) {
    case "comment":
      return <p className="tree-comment tree-words">{row.text}</p>;
    case "answer":
      return (
        <>
          <MainMove {...props} node={row.node} className="log-move tree-answer" isNumbered />
          <Effects desk={desk} steps={[row.node.step]} />
        </>
      );
    case "turn":
      return (
        <>
          <div className="log-moves">
            <span className="log-number">{row.number}</span>
            {COLORS.map((color) => (
              <span key={color} className={`log-turn ${color}`}>
                {row.nodes[color].map((node, at) => (
                  <MainMove key={at} {...props} node={node} className="log-move" />
                ))}
              </span>
            ))}
          </div>
          <Effects
            desk={desk}
            steps={COLORS.flatMap((color) => row.nodes[color].map(({ step }) => step))}
          />
        </>
      );
    case "variation":
      return (
        <p
          className="tree-variation"
          style={cssVariables({ "--depth": Math.min(row.depth, MOST_INDENTS) })}
          data-start={row.isStart || undefined}
        >
          {row.nodes.map((node, at) => {
            const previous: TreeNode | undefined = row.nodes[at - 1];
            const isNumbered =
              !followsOn(node.step, previous?.step) || textIn(previous?.comments) !== "";
            return (
              <span key={at}>
                <Comment comments={node.startingComments} />
                <MoveButton {...props} {...{ node, isNumbered }} className="tree-move" />
                <Comment comments={node.comments} />{" "}
              </span>
            );
          })}
        </p>
      );
  }
}

/** The main line as a score sheet, broken by its comments and variations. */
export function MoveTree(props: TreeProps): ReactNode {
  const { tree, cursor } = props.desk;
  const list = useRef<VirtualizerHandle>(null);
  const box = useRef<HTMLElement>(null);
  const { rows, rowOf } = useMemo(() => rowsOf(tree), [tree]);
  const current = (cursor && rowOf.get(cursor)) ?? 0;
  useEffect(() => {
    const frame = box.current;
    if (!frame) return undefined;
    // Not `scrollIntoView`, which would move the whole page on a small screen.
    function reveal(): void {
      const seen = frame?.getBoundingClientRect();
      const move = cursor && frame?.querySelector("[aria-current]")?.getBoundingClientRect();
      if (!frame || !seen?.height) return;
      // The places of rows that have not been drawn are only estimates, which the list corrects as it goes.
      if (!move?.height || Math.abs(move.top - seen.top) > seen.height + DRAWN_BEYOND_VIEW_PX)
        list.current?.scrollToIndex(current, { align: "center" });
      else {
        const margin = Math.min(2 * move.height, (seen.height - move.height) / 2);
        const [above, below] = [move.top - margin - seen.top, move.bottom + margin - seen.bottom];
        frame.scrollTop += Math.min(above, Math.max(0, below));
      }
    }
    const resizes = new ResizeObserver(reveal);
    resizes.observe(frame);
    return () => resizes.disconnect();
  }, [cursor, current]);

  return (
    <section ref={box} className="log move-tree" aria-label={t("tree.title")}>
      {rows.length === 0 ? (
        <p className="log-empty muted">{t("tree.empty")}</p>
      ) : (
        <Virtualizer
          ref={list}
          data={rows}
          bufferSize={DRAWN_BEYOND_VIEW_PX}
          keepMounted={[current]}
        >
          {(row, at) => <TreeRow key={at} row={row} {...props} />}
        </Virtualizer>
      )}
    </section>
  );
}
