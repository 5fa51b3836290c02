export { chessText } from "./chess.js";
export { describeEvents, type LogLine } from "./log.js";
export { isRoomReason, recordedEndingText, roomReasonText } from "./room-endings.js";
export { type Setting, settingText, settingWords } from "./rule-setting.js";
export { capitalize, listText, type Translate, translator } from "./translator.js";
export {
  answerText,
  byRule,
  colorName,
  counterText,
  countText,
  markerName,
  type Names,
  namesOf,
  outcomeText,
  pieceName,
  reasonText,
  resultText,
  sideName,
  whyNotText,
} from "./wording.js";
