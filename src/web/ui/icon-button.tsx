import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** It stays focusable when disabled, so a keyboard user who steps to the end keeps their place. */
export function IconButton({ icon: Icon, label, disabled, onClick }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      className="button icon"
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon size={19} aria-hidden />
    </button>
  );
}
