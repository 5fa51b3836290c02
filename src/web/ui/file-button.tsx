import { FolderOpen } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "./messages.js";
import { notify } from "./notices.js";

export const MEGABYTE = 1024 * 1024;

interface FileButtonProps {
  readonly label: string;
  readonly accept: string;
  readonly maxMegabytes?: number;
  /** Gets bytes, so that the reader can tell the encoding. */
  readonly onFile: (bytes: Uint8Array, name: string) => void;
  /** For a dialog, which would hide the page's notices. */
  readonly onRefused?: (why: string) => void;
}

export function FileButton(props: FileButtonProps): ReactNode {
  const { label, accept, maxMegabytes = 64, onFile, onRefused = notify } = props;
  function read(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise picking the same file again, after mending it, would do nothing.
    input.value = "";
    if (!file) return;
    const { name } = file;
    if (file.size > maxMegabytes * MEGABYTE) onRefused(t("file.too-large", { name, maxMegabytes }));
    else {
      file.arrayBuffer().then(
        (buffer) => onFile(new Uint8Array(buffer), name),
        () => onRefused(t("file.unreadable", { name })),
      );
    }
  }

  return (
    <label className="button">
      <FolderOpen size={17} aria-hidden />
      {label}
      <input
        type="file"
        className="visually-hidden"
        accept={accept}
        onChange={(event) => read(event.currentTarget)}
      />
    </label>
  );
}
