import { iconNames, spriteUrl } from "virtual:pictures";
import charactersUrl from "./characters.svg?no-inline";
import figuresUrl from "./figures.svg?no-inline";
import { characterId, isDrawnByUs, isFigure, SET_PIECES } from "./piece-sets.js";

// Drawings are in three images, and the browser fetches each when it is first pointed at.

const ICONS = new Set(iconNames);

export function hasPicture(name: string | undefined): name is string {
  return name !== undefined && (ICONS.has(name) || isDrawnByUs(name));
}

export function characterHref(character: string): string {
  return `${charactersUrl}#${characterId(character)}`;
}

export function pictureHref(name: string): string {
  const characters = SET_PIECES.get(name)?.characters;
  if (characters) return characterHref(characters[0]);
  return `${isFigure(name) ? figuresUrl : spriteUrl}#${name}`;
}
