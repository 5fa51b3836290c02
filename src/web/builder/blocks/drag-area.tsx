import {
  type CollisionDetection,
  DndContext,
  DragOverlay,
  PointerSensor,
  useSensor,
  useSensors,
} from "@dnd-kit/core";
import type { ReactNode } from "react";
import type { BlockId } from "../model/edits.js";
import type { Block } from "../model/outline.js";

const SENSOR = { activationConstraint: { distance: 4 } };
/** Sideways distance only settles it between gaps at about the same height. */
const SIDEWAYS_WEIGHT = 0.2;
/** The workspace announces moves itself, and keys move a block without dragging it. */
const silent = (): undefined => undefined;
const ACCESSIBILITY = {
  restoreFocus: false,
  announcements: {
    onDragStart: silent,
    onDragOver: silent,
    onDragEnd: silent,
    onDragCancel: silent,
  },
};

const nearestGap: CollisionDetection = ({ droppableRects, pointerCoordinates: pointer }) => {
  if (!pointer) return [];
  return [...droppableRects]
    .map(([id, { top, left }]) => ({
      id,
      distance: Math.abs(top - pointer.y) + SIDEWAYS_WEIGHT * Math.abs(left - pointer.x),
    }))
    .toSorted((one, other) => one.distance - other.distance);
};

interface DragAreaProps {
  readonly dragged: Block | undefined;
  readonly onDrag: (id: BlockId | null) => void;
  readonly onDrop: (id: BlockId, slot: BlockId) => void;
  readonly children: ReactNode;
}

/** Lets the blocks inside be dragged by mouse, pen or finger to the nearest gap that takes them. */
export function DragArea({ dragged, onDrag, onDrop, children }: DragAreaProps): ReactNode {
  const sensors = useSensors(useSensor(PointerSensor, SENSOR));
  return (
    <DndContext
      sensors={sensors}
      accessibility={ACCESSIBILITY}
      collisionDetection={nearestGap}
      onDragStart={({ active }) => onDrag(String(active.id))}
      onDragCancel={() => onDrag(null)}
      onDragEnd={({ active, over }) => {
        onDrag(null);
        if (over) onDrop(String(active.id), String(over.id));
      }}
    >
      {children}
      <DragOverlay dropAnimation={null}>
        {dragged && (
          <div className="block ghost" data-category={dragged.definition?.category}>
            {dragged.sentence}
          </div>
        )}
      </DragOverlay>
    </DndContext>
  );
}
