import "./move-tree.css";
import { memo, type ReactNode, useEffect, useMemo, useRef } from "react";
import { Virtualizer, type VirtualizerHandle } from "virtua";
import { type ChessStep, COLORS, type Rule, rulesOf } from "../../chess/index.js";
import { glyphOf } from "../../chess/pgn/glyphs.js";
import { evaluationIn, textIn } from "../../chess/record/comments.js";
import type { TreeNode } from "../../chess/record/tree.js";
import { describeEvents } from "../../messages/index.js";
import { RuleEmblem } from "../cards/rule-emblem.js";
import { Note } from "../game/move-list.js";
import { cssVariables } from "../ui/css-variables.js";
import { t } from "./messages.js";
import type { Cursor } from "./model/edits.js";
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

/** What all rows share. It outlasts stepping, which therefore draws only the two rows that change. */
interface Sheet extends Pick<Desk, "analysis" | "names">, Pick<TreeProps, "onMenu"> {
  readonly rules: readonly Rule[];
}

interface RowProps {
  readonly sheet: Sheet;
  /** The move on the board and the one that Tab stops at, where they are in this row. */
  readonly current: Cursor;
  readonly tabStop: Cursor;
}

interface MoveProps extends RowProps {
  readonly node: TreeNode;
  readonly className: string;
  readonly isNumbered?: boolean;
  readonly children?: ReactNode;
}

function MoveButton(props: MoveProps): ReactNode {
  const { sheet, node, className, isNumbered, children } = props;
  const { step, nags = [] } = node;
  const { move } = step;
  const card = isCard(step) && sheet.rules.find(({ id }) => "value" in move && id === move.value);
  return (
    <button
      type="button"
      className={className}
      data-nag={nags[0]}
      tabIndex={step === props.tabStop ? 0 : -1}
      aria-current={step === props.current ? "step" : undefined}
      onClick={() => sheet.analysis.goTo(step)}
      onContextMenu={(event) => {
        event.preventDefault();
        sheet.analysis.goTo(step);
        sheet.onMenu();
      }}
    >
      {card && <RuleEmblem rule={card} />}
      <span>
        {isNumbered && <span className="tree-number">{movePrefix(step, sheet.names)} </span>}
        {moveName(step, sheet.names)}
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
function Effects({
  sheet,
  steps,
}: {
  readonly sheet: Sheet;
  readonly steps: ChessStep[];
}): ReactNode {
  const lines = steps
    .flatMap((step) =>
      describeEvents(step.events, sheet.names).filter(
        ({ type }) => !(isCard(step) && type === "rule-activated"),
      ),
    )
    .filter(({ routine }) => !routine);
  if (lines.length === 0) return null;
  return (
    <div className="tree-effects">
      {lines.map((line, at) => (
        <Note key={at} line={line} rules={sheet.rules} />
      ))}
    </div>
  );
}

function Comment({ comments }: Pick<TreeNode, "comments">): ReactNode {
  const text = textIn(comments);
  return text !== "" && <span className="tree-words"> {text} </span>;
}

function TreeRow({ row, ...props }: RowProps & { readonly row: Row }): ReactNode {
  const { sheet } = props;
  switch (row.kind) {
    case "comment":
      return <p className="tree-comment tree-words">{row.text}</p>;
    case "answer":
      return (
        <>
          <MainMove {...props} node={row.node} className="log-move tree-answer" isNumbered />
          <Effects sheet={sheet} steps={[row.node.step]} />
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
            sheet={sheet}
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

const KeptRow = memo(TreeRow);

/** The main line as a score sheet, broken by its comments and variations. */
export function MoveTree({ desk, onMenu }: TreeProps): ReactNode {
  const { analysis, names, tree, cursor } = desk;
  const sheet = useMemo(
    () => ({ analysis, names, onMenu, rules: rulesOf(analysis.first) }),
    [analysis, names, onMenu],
  );
  const list = useRef<VirtualizerHandle>(null);
  const box = useRef<HTMLElement>(null);
  const { rows, rowOf } = useMemo(() => rowsOf(tree), [tree]);
  const current = (cursor && rowOf.get(cursor)) ?? 0;
  const tabStop = cursor ?? tree.line.at(0)?.step ?? null;
  const inRow = (step: Cursor, at: number): Cursor =>
    step && rowOf.get(step) === at ? step : null;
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
          {(row, at) => (
            <KeptRow
              key={at}
              {...{ row, sheet }}
              current={inRow(cursor, at)}
              tabStop={inRow(tabStop, at)}
            />
          )}
        </Virtualizer>
      )}
    </section>
  );
}
