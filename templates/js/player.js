// The step player. The page holds a trace's first frame; the rest is fetched when the reader moves.

import { topsOf } from "./colours.js";
import { drawFrame, drawPlace } from "./frame.js";

const FRAME_MS = 700;
const QUICK_FRAME_MS = 450;
const MANY_FRAMES = 100;

/** @param {HTMLElement} player */
function setUp(player) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const stage = part(".stage");
  const counter = part("output");
  const playButton = part("[data-do=play]");
  const last = Number(slider.max) - 1;
  /** @type {import("./frame.js").Trace} */
  let trace = JSON.parse(player.dataset.first ?? "");
  let tops = topsOf(trace);
  /** @type {Promise<void> | undefined} */
  let loading;
  let at = 0;
  let timer = 0;
  let width = stage.clientWidth;

  const frameIsLoaded = () => at < trace.frames.length;

  async function load() {
    const response = await fetch(player.dataset.trace ?? "");
    trace = await response.json();
    tops = topsOf(trace);
  }

  function draw() {
    drawFrame(stage, trace, tops, at);
    const marker = trace.markers[trace.frames[at].marker];
    part(".place").replaceChildren(...drawPlace(marker));
    counter.textContent = `${at + 1} / ${last + 1}`;
  }

  /** @param {number} to */
  async function go(to) {
    at = Math.max(0, Math.min(last, to));
    slider.valueAsNumber = at + 1;
    if (at === last) pause();
    loading ??= load();
    try {
      await loading;
      draw();
    } catch {
      loading = undefined;
      at = 0;
      slider.valueAsNumber = 1;
      counter.textContent = "불러오지 못했습니다";
      pause();
    }
  }

  function tick() {
    if (frameIsLoaded()) go(at + 1);
  }

  function play() {
    timer = setInterval(tick, last > MANY_FRAMES ? QUICK_FRAME_MS : FRAME_MS);
    playButton.textContent = "멈춤";
    counter.ariaLive = "off";
    go(at === last ? 0 : at + 1);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = "재생";
    counter.ariaLive = "polite";
  }

  /** @param {number} to */
  function step(to) {
    pause();
    go(to);
  }

  // Cells are sized to the stage, whose width changes when a phone is turned or a tab or a fold is opened.
  function refit() {
    if (stage.clientWidth === width || !frameIsLoaded()) return;
    width = stage.clientWidth;
    stage.style.minHeight = "";
    requestAnimationFrame(draw);
  }

  playButton.addEventListener("click", () => {
    if (timer) pause();
    else play();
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
  new ResizeObserver(refit).observe(player);
  draw();
}

for (const player of document.querySelectorAll(".pulgo-player[data-trace]")) {
  setUp(/** @type {HTMLElement} */ (player));
}
