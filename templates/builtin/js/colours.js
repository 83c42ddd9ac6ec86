// The colours of the player's cells. Each is light enough for dark text, in both schemes.

/** @import { Picture } from "./frame.js" */

const RED = "#f58f86";
/** Symbols that problems often use, in the colours that they stand for. */
const KNOWN = new Map([
  ["R", RED],
  ["A", RED],
  ["G", "#8fd694"],
  ["B", "#8fb8f5"],
  ["Y", "#f5d862"],
  ["P", "#cfa3f2"],
  ["W", "#a9d3ee"],
  ["L", "#b9dc8c"],
  ["#", "#a9a49a"],
]);
const EMPTY = ["", " ", ".", "0", "false"];
const GOLDEN_ANGLE = 137.5;

/**
 * @param {number} share of the largest number, from 0 to 1
 * @returns {string} a colour from pale yellow through orange to violet
 */
export function scaleOf(share) {
  const lightness = 0.97 - 0.27 * share;
  const chroma = 0.06 + 0.075 * Math.sqrt(share);
  const hue = 105 - 170 * share;
  return `oklch(${lightness} ${chroma} ${hue})`;
}

/**
 * @param {string} symbol
 * @returns {number} a hue far from that of the next letter
 */
function hueOf(symbol) {
  let hash = 0;
  for (const letter of symbol) {
    hash = hash * 31 + (letter.codePointAt(0) ?? 0);
  }
  const hue = hash * GOLDEN_ANGLE;
  return Number.isFinite(hue) ? hue % 360 : 0;
}

/**
 * @param {Picture} value
 * @param {string} text of a cell
 * @param {number} top of the scale for numbers
 * @returns {string} its colour; "" for an empty cell
 */
export function colourOf(value, text, top) {
  if (value.cell === "number") {
    const share = Number(text) / top;
    return share >= 0 && share <= 1 ? scaleOf(share) : "";
  }
  if (value.cell === "text" || EMPTY.includes(text)) return "";
  if (value.cell === "bool") return RED;
  return KNOWN.get(text) ?? `oklch(0.84 0.1 ${hueOf(text)})`;
}
