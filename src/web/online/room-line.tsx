import type { ReactNode } from "react";
import { Link } from "wouter";
import { roomAddress } from "../setup/proposal.js";

export interface RoomLineProps {
  readonly code: string;
  readonly heading: string;
  readonly details: string;
  readonly action: string;
  /** The room waits for this player. */
  readonly isUrgent?: boolean;
  readonly children?: ReactNode;
}

export function RoomLine({
  code,
  heading,
  details,
  action,
  isUrgent,
  children,
}: RoomLineProps): ReactNode {
  return (
    <li>
      <Link
        className="panel room-line"
        href={roomAddress(code)}
        data-urgent={isUrgent || undefined}
      >
        <span>
          <strong>{heading}</strong> {children} <small className="muted">{details}</small>
        </span>{" "}
        <span className={isUrgent ? "button primary" : "button"}>{action}</span>
      </Link>
    </li>
  );
}
