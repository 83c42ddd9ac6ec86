// The colours of the player's cells. Each is light enough for dark text, in both schemes.

/** @import { Trace, Value } from "./frame.js" */

/** Symbols that problems often use, in the colours that they stand for. */
const KNOWN = new Map(
  Object.entries({
    R: "#f58f86",
    A: "#f58f86",
    G: "#8fd694",
    B: "#8fb8f5",
    Y: "#f5d862",
    P: "#cfa3f2",
    W: "#a9d3ee",
    L: "#b9dc8c",
    "#": "#a9a49a",
  }),
);
const EMPTY = ["", " ", ".", "0", "false"];
/** Past this, a number stands for infinity, and would flatten the scale. */
const HUGE = 1e9;

/**
 * @param {number} share of the largest number, from 0 to 1
 * @returns {string} from pale yellow through orange to violet, and ever darker
 */
export const scaleOf = (share) => `oklch(${0.97 - 0.27 * share} ${0.06 + 0.075 * Math.sqrt(share)} ${105 - 170 * share})`;

/**
 * @param {Value} value
 * @param {string} text of a cell
 * @param {number} top of the scale for numbers
 * @returns {string} its colour; "" for an empty cell
 */
export function colourOf(value, text, top) {
  if (value.cell === "number") {
    const share = Number(text) / top;
    return share >= 0 && share <= 1 ? scaleOf(share) : "";
  }
  if (EMPTY.includes(text) || value.cell === "text") return "";
  const hue = [...text].reduce((sum, letter) => sum * 31 + (letter.codePointAt(0) ?? 0), 0) * 137.5;
  return value.cell === "bool" ? "#f58f86" : (KNOWN.get(text) ?? `oklch(0.84 0.1 ${hue % 360 || 0})`);
}

/**
 * @param {Trace} trace
 * @returns {Map<string, number>} each label's largest number, so that a colour means the same in every frame
 */
export function topsOf(trace) {
  const tops = new Map();
  for (const { marker, values } of trace.frames) {
    for (const [i, value] of values.entries()) {
      const label = trace.markers[marker].labels[i];
      const numbers = value.cell === "number" ? (value.cells ?? []).flat().map(Number) : [];
      tops.set(label, Math.max(tops.get(label) ?? 1, ...numbers.filter((number) => number < HUGE)));
    }
  }
  return tops;
}
