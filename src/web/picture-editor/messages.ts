import { translator } from "../../messages/index.js";

export const t = translator({
  title: "Your own picture",
  upload: "Upload a picture",
  "upload.black": "Another for Black",
  ready: "Or draw on a ready piece",
  "ready.label": "Start from the {type}",
  blank: "Blank",
  canvas: "The drawing. Drag on it to draw.",
  inks: "Colour",
  "ink.body": "The side’s colour",
  "ink.red": "Red",
  "ink.gold": "Gold",
  "ink.green": "Green",
  "ink.blue": "Blue",
  "ink.purple": "Purple",
  "ink.white": "White",
  "ink.black": "Black",
  eraser: "Eraser",
  width: "Pen width",
  undo: "Undo",
  "note.disc": "With one picture for both sides, the piece stands on a disc of its colour.",
  note: "It is kept as a small image inside the rule. Nothing else of an uploaded file is kept.",
  use: "Use this picture",
  "file.false": "“{name}” is not a picture that this browser can open. Try a PNG or a JPEG.",
  "file.vast":
    "“{name}” is {width, number} by {height, number} pixels. The most is {most} million pixels in all.",
});
