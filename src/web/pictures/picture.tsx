import "./pictures.css";
import type { ReactNode } from "react";
import { isOwnPicture } from "../../chess/rules/language/pictures.js";
import { DEFAULT_ICON } from "./icon-names.js";
import { hasPicture, pictureHref } from "./sprites.js";

interface PictureProps {
  readonly name: string | undefined;
  readonly fallback?: string;
}

/** An icon in the current text colour, one em square unless styled otherwise. */
export function Picture({ name, fallback = DEFAULT_ICON }: PictureProps): ReactNode {
  return (
    <svg className="picture" aria-hidden="true">
      {isOwnPicture(name) ? (
        <image href={name} width="100%" height="100%" />
      ) : (
        <use href={pictureHref(hasPicture(name) ? name : fallback)} />
      )}
    </svg>
  );
}
