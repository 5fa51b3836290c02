export { type Analysis, analyse, type BotOptions, chooseMove } from "./choose-move.js";
