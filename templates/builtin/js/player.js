// The step player. The page holds a trace's first frame; the rest is fetched when the reader moves.

import { element } from "./element.js";
import { drawFrame, drawPlace } from "./frame.js";

const FRAME_MS = 700;
const QUICK_FRAME_MS = 450;
const CAPTIONED_FRAME_MS = 1200; // there is a sentence to read
const MANY_FRAMES = 100;

/** @param {HTMLElement} player */
function setUp(player) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const stage = part(".stage");
  const counter = part("output");
  const playButton = part("[data-do=play]");
  const speed = /** @type {HTMLSelectElement} */ (part("select"));
  const spoken = element("p", "spoken"); // the caption, for screen readers
  const last = Number(slider.max) - 1;
  /** @type {import("./frame.js").Trace} */
  let trace = JSON.parse(player.dataset.first ?? "");
  /** @type {Promise<void> | undefined} */
  let loading;
  let at = 0;
  let timer = 0;
  let width = stage.clientWidth;

  const isLoaded = () => trace.frames.length > last;

  /**
   * Where each jump leads from the present frame; 0 or less if nowhere.
   * @type {Record<string, () => number>}
   */
  const jumps = {
    same: () => trace.frames.findIndex(({ marker }, i) => i > at && marker === trace.frames[at].marker),
    outer: () => trace.frames[at].outer ?? 0,
  };
  /** @param {string} name */
  const jumpButton = (name) => part(`[data-do=${name}]`);

  async function load() {
    counter.textContent = "불러오는 중…";
    stage.ariaBusy = "true";
    try {
      const response = await fetch(player.dataset.trace ?? "");
      trace = await response.json();
    } finally {
      stage.ariaBusy = "false";
    }
  }

  function draw() {
    const frame = trace.frames[at];
    if (!frame) return; // the trace is still loading; go() draws when it is done
    drawFrame(stage, trace, at);
    part(".place").replaceChildren(...drawPlace(trace.markers[frame.marker]));
    counter.textContent = `${at + 1} / ${last + 1}`;
    spoken.textContent = frame.caption ?? "";
    for (const [name, target] of Object.entries(jumps)) {
      // Not disabled, which would take the focus from it.
      jumpButton(name).setAttribute("aria-disabled", String(isLoaded() && target() <= 0));
    }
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
      draw(); // the stage may have been resized meanwhile
      counter.textContent = "불러오지 못했습니다";
      pause();
    }
  }

  function tick() {
    if (isLoaded()) go(at + 1);
  }

  function startTimer() {
    const plain = last > MANY_FRAMES ? QUICK_FRAME_MS : FRAME_MS;
    const usual = trace.frames[0].caption ? CAPTIONED_FRAME_MS : plain;
    clearInterval(timer);
    timer = setInterval(tick, usual / Number(speed.value));
  }

  /** @param {"off" | "polite"} manner in which screen readers tell each step */
  function announce(manner) {
    counter.ariaLive = manner;
    spoken.ariaLive = manner;
  }

  function play() {
    startTimer();
    playButton.textContent = "멈춤";
    announce("off");
    go(at === last ? 0 : at + 1);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = "재생";
    announce("polite");
  }

  /** @param {number} to */
  function step(to) {
    pause();
    return go(to);
  }

  /** @param {() => number} target */
  async function jump(target) {
    if (!isLoaded()) await step(at);
    if (isLoaded() && target() > 0) step(target());
  }

  // Cells are sized to the stage, whose width changes when a phone is turned or a tab or a fold is opened.
  function refit() {
    if (stage.clientWidth === width) return;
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
  for (const [name, target] of Object.entries(jumps)) jumpButton(name).addEventListener("click", () => jump(target));
  slider.addEventListener("input", () => step(slider.valueAsNumber - 1));
  speed.addEventListener("change", () => {
    if (timer) startTimer();
  });
  part(".controls").addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey || event.target === speed) return;
    event.preventDefault();
    step(to);
  });
  new ResizeObserver(refit).observe(player);
  stage.before(spoken);
  draw();
}

for (const player of document.querySelectorAll(".pulgo-player[data-trace]")) {
  setUp(/** @type {HTMLElement} */ (player));
}
