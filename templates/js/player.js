// The step player. The page holds a trace's first frame; the rest is fetched when the reader moves.

/** @typedef {[number, number]} Point */
/** @typedef {{kind: string, cell?: string, cells?: string[][], points?: Point[], text?: string, cut?: boolean}} Value */
/** @typedef {{file: string, line: number, labels: string[], code: {number: number, html: string}[]}} Marker */
/** @typedef {{markers: Marker[], frames: {marker: number, values: Value[]}[]}} Trace */
/** @typedef {{shape: number, single: boolean, points: Point[]}} Pins Points to mark on a frame's grids. */

/** Symbols that problems often use, in the colours that they stand for. */
const KNOWN = new Map(
  Object.entries({ R: "#f58f86", G: "#8fd694", B: "#8fb8f5", Y: "#f5d862", P: "#cfa3f2", W: "#a9d3ee", L: "#b9dc8c", "#": "#a9a49a" }),
);
const EMPTY = ["", " ", ".", "0", "false"];
/** Past this, a number stands for infinity, and would flatten the scale. */
const HUGE = 1e9;

/**
 * @param {string} tag
 * @param {string} className
 * @param {(string | Node)[]} children
 * @returns {HTMLElement}
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/**
 * @param {Value} value
 * @param {string} text of a cell
 * @param {number} top of the scale for numbers
 * @returns {string} its colour, always light enough for dark text; "" for an empty cell
 */
function colourOf(value, text, top) {
  if (value.cell === "number") {
    const share = Number(text) / top;
    return share >= 0 && share <= 1 ? `oklch(${0.95 - 0.2 * share} ${0.08 + 0.06 * share} ${105 - 65 * share})` : "";
  }
  if (EMPTY.includes(text) || value.cell === "text") return "";
  const hue = [...text].reduce((sum, letter) => sum * 31 + (letter.codePointAt(0) ?? 0), 0) * 137.5;
  return value.cell === "bool" ? "#f58f86" : (KNOWN.get(text) ?? `oklch(0.84 0.1 ${hue % 360 || 0})`);
}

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
  const table = element("table", "", element("caption", "", label + (value.cut ? " (일부)" : "")));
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
function drawPlace(marker) {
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
 * @param {Trace} trace
 * @returns {Map<string, number>} each label's largest number, so that a colour means the same in every frame
 */
function topsOf(trace) {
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

/**
 * @param {HTMLElement} stage
 * @param {Trace} trace
 * @param {Map<string, number>} tops
 * @param {number} at
 */
function drawFrame(stage, trace, tops, at) {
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

/** @param {HTMLElement} player */
function setUp(player) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const [stage, counter, play] = [part(".stage"), part("output"), part("[data-do=play]")];
  const last = Number(slider.max) - 1;
  /** @type {Trace} */
  let trace = JSON.parse(player.dataset.first ?? "");
  let tops = topsOf(trace);
  /** @type {Promise<void> | undefined} */
  let loading;
  let at = 0;
  let timer = 0;

  const draw = () => {
    drawFrame(stage, trace, tops, at);
    part(".place").replaceChildren(...drawPlace(trace.markers[trace.frames[at].marker]));
    counter.textContent = `${at + 1} / ${last + 1}`;
  };
  const pause = () => {
    clearInterval(timer);
    timer = 0;
    play.textContent = "재생";
    counter.ariaLive = "polite";
  };
  /** @param {number} to */
  const go = async (to) => {
    at = Math.max(0, Math.min(last, to));
    slider.valueAsNumber = at + 1;
    if (at === last) pause();
    loading ??= fetch(player.dataset.trace ?? "").then(async (response) => {
      trace = await response.json();
      tops = topsOf(trace);
    });
    try {
      await loading;
      draw();
    } catch {
      [loading, at, slider.valueAsNumber, counter.textContent] = [undefined, 0, 1, "불러오지 못했습니다"];
      pause();
    }
  };
  /** @param {number} to */
  const step = (to) => {
    pause();
    go(to);
  };

  play.addEventListener("click", () => {
    if (timer) return pause();
    timer = setInterval(() => go(at + 1), last > 100 ? 250 : 700);
    play.textContent = "멈춤";
    counter.ariaLive = "off";
    go(at === last ? 0 : at + 1);
  });
  part("[data-do=back]").addEventListener("click", () => step(at - 1));
  part("[data-do=forward]").addEventListener("click", () => step(at + 1));
  slider.addEventListener("input", () => step(slider.valueAsNumber - 1));
  part(".controls").addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(to);
  });
  // Cells are sized to the room, which changes when a phone is turned or a tab or a fold is opened.
  let width = stage.clientWidth;
  new ResizeObserver(() => {
    if (stage.clientWidth === width || at >= trace.frames.length) return;
    width = stage.clientWidth;
    stage.style.minHeight = "";
    requestAnimationFrame(draw);
  }).observe(player);
  draw();
}

for (const player of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".pulgo-player[data-trace]"))) setUp(player);
