// Draws one frame of a trace. internal/trace/record has decided each value's kind by its type.

import { colourOf, scaleOf } from "./colours.js";
import { element } from "./element.js";

/** @typedef {[number, number]} Point */
/** @typedef {{kind: string, cell?: string, cells?: string[][], points?: Point[], text?: string, cut?: boolean}} Value */
/** @typedef {{file: string, line: number, labels: string[], code: {number: number, html: string}[]}} Marker */
/** @typedef {{markers: Marker[], frames: {marker: number, values: Value[]}[]}} Trace */
/** @typedef {{shape: number, single: boolean, points: Point[]}} Pins Points to mark on a frame's grids. */

/**
 * @param {Pins} pins
 * @returns {HTMLElement}
 */
function pinOf({ shape, single }) {
  const pin = element("span", single ? "pin single" : "pin");
  pin.dataset.shape = String(shape % 3);
  return pin;
}

/**
 * @param {number} top
 * @returns {HTMLElement} the key to the colours of numbers
 */
function drawScale(top) {
  const band = element("span", "");
  band.style.background = `linear-gradient(to right, ${[0, 0.25, 0.5, 0.75, 1].map(scaleOf)})`;
  return element("span", "scale", "0", band, String(top));
}

/**
 * @param {string} label
 * @param {Value} value a grid or a row
 * @param {Value | undefined} before
 * @param {Pins[]} allPins
 * @param {number} top
 * @param {number} room in pixels
 * @returns {HTMLElement}
 */
function drawCells(label, value, before, allPins, top, room) {
  const rows = value.cells ?? [];
  const caption = element("caption", "", label + (value.cut ? " (일부)" : ""));
  if (value.cell === "number" && top > 1) caption.append(drawScale(top));
  const table = element("table", "", caption);
  const columns = Math.max(1, ...rows.map((row) => row.length));
  table.style.setProperty("--side", `${Math.max(16, Math.min(36, room / columns - 2, 340 / rows.length - 2))}px`);
  const cells = rows.map((row, r) => {
    const line = table.appendChild(element("tr", ""));
    return row.map((text, c) => {
      const cell = line.appendChild(element("td", "", value.cell === "bool" ? (text === "true" ? "●" : "") : text));
      const colour = colourOf(value, text, top);
      cell.style.setProperty("--fill", colour);
      cell.classList.toggle("filled", colour !== "");
      cell.classList.toggle("changed", before !== undefined && before.cells?.[r]?.[c] !== text);
      return cell;
    });
  });
  for (const pins of value.kind === "grid" ? allPins : []) {
    for (const [r, c] of pins.points) cells[r]?.[c]?.append(pinOf(pins));
  }
  const box = element("div", "value", table);
  box.tabIndex = 0;
  return box;
}

/**
 * @param {Value} value
 * @returns {string}
 */
function textOf(value) {
  const points = (value.points ?? []).map(([r, c]) => `(${r},\u00a0${c})`);
  const listed = points.length > 12 ? `${points.length}개: ${points.slice(0, 8).join(" ")} …` : points.join(" ");
  return (value.kind === "text" ? (value.text ?? '""') : listed || "(없음)") + (value.cut ? " (일부)" : "");
}

/**
 * @param {Marker} marker
 * @returns {HTMLElement[]} the code around it, with a line in its place
 */
export function drawPlace(marker) {
  /** @type {(number: number, className: string) => HTMLElement} */
  const line = (number, className) => {
    const margin = element("span", "");
    margin.dataset.n = String(number);
    return element("span", className, margin);
  };
  const lines = marker.code.map(({ number, html }) => {
    const made = line(number, "line");
    made.insertAdjacentHTML("beforeend", `${html}\n`); // pulgo's highlighter escaped it
    return made;
  });
  const here = line(marker.line, "line here");
  here.append(`▶ 지금 여기 (${marker.file} ${marker.line}번째 줄)\n`);
  lines.splice(marker.code.filter(({ number }) => number <= marker.line).length, 0, here);
  return lines;
}

/**
 * @param {HTMLElement} stage
 * @param {Trace} trace
 * @param {Map<string, number>} tops
 * @param {number} at
 */
export function drawFrame(stage, trace, tops, at) {
  const { marker, values } = trace.frames[at];
  const { labels } = trace.markers[marker];
  /** @param {string} label @returns {Value | undefined} what it was when it was last recorded */
  const earlier = (label) => {
    const frame = trace.frames.slice(0, at).findLast((other) => trace.markers[other.marker].labels.includes(label));
    return frame?.values[trace.markers[frame.marker].labels.indexOf(label)];
  };
  const grids = values.filter((value) => value.kind === "grid").length;
  const allPins = values.map((value, i) => ({
    shape: values.slice(0, i).filter((other) => other.kind === value.kind).length,
    single: value.kind === "point",
    points: value.points ?? [],
  }));
  const room = stage.clientWidth - 36;
  const facts = element("dl", "facts");
  /** @type {(name: (string | Node)[], text: string, changed: boolean) => void} */
  const addFact = (name, text, changed) => facts.append(element("dt", "", ...name), element("dd", changed ? "changed" : "", text));
  stage.replaceChildren();
  for (const [i, value] of values.entries()) {
    const [label, before] = [labels[i], earlier(labels[i])];
    if (value.kind === "fields" && value.cells) {
      const old = new Map(before?.cells?.map(([key, text]) => [key, text]));
      for (const [key, text] of value.cells) addFact([`${label} › ${key}`], text, before !== undefined && old.get(key) !== text);
      if (value.cut) addFact([label], "… (일부)", false);
    } else if (value.cells?.some((row) => row.length)) {
      stage.append(drawCells(label, value, before, allPins, tops.get(label) ?? 1, room > 480 ? room / Math.min(2, grids || 1) - 26 : room));
    } else {
      const key = grids && value.kind.startsWith("point") ? [pinOf(allPins[i])] : [];
      addFact([...key, label], textOf(value), before !== undefined && JSON.stringify(before) !== JSON.stringify(value));
    }
  }
  if (facts.firstChild) stage.append(facts);
  // The stage never shrinks, so what is below it stays put while the trace plays.
  stage.style.minHeight = `${stage.offsetHeight}px`;
}
