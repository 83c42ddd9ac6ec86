// The step player. The page holds a trace's first frame; the rest is fetched when the reader moves.
// After a run in the browser, runner.js has it show that run's trace instead.

import { element } from "./element.js";
import { drawFrame, drawPlace } from "./frame.js";
import { followFrameLinks, setFrameLink } from "./frame-link.js";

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
  const origin = element("p", "whose-run"); // empty for the sample's
  const lastOfSample = Number(slider.max) - 1;
  /** @type {import("./frame.js").Trace} */
  let sample = JSON.parse(player.dataset.first ?? "");
  let trace = sample;
  let last = lastOfSample;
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
      const whole = await response.json();
      if (trace === sample) trace = whole;
      sample = whole;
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
    setFrameLink(player, at);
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
    if (!isLoaded()) {
      loading ??= load();
      await loading.catch(() => {
        loading = undefined;
      });
    }
    if (isLoaded()) return draw();
    rewind();
    counter.textContent = "불러오지 못했습니다";
  }

  function rewind() {
    pause();
    at = 0;
    slider.valueAsNumber = 1;
    draw(); // the stage may have been resized meanwhile
  }

  /** @param {import("./redraw.js").Redrawn | "drawing" | "sample"} run */
  function show(run) {
    const isDrawing = run === "drawing";
    player.classList.toggle("drawing", isDrawing);
    if (isDrawing) {
      origin.textContent = "방금 넣은 입력으로 다시 그리는 중…";
      return pause();
    }
    const isSample = run === "sample";
    trace = isSample ? sample : run.trace;
    last = isSample ? lastOfSample : trace.frames.length - 1;
    origin.textContent = isSample ? "" : `브라우저에서 실행한 입력의 과정입니다. ${run.remark}`;
    player.classList.toggle("redrawn", !isSample);
    player.classList.toggle("empty", last < 0);
    slider.max = String(last + 1);
    width = stage.clientWidth;
    stage.style.minHeight = "";
    rewind();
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
  player.addEventListener("pulgo-run", (event) => show(/** @type {CustomEvent} */ (event).detail));
  player.addEventListener("keydown", (event) => {
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    const isOnControls = /** @type {HTMLElement} */ (event.target).closest(".controls") && event.target !== speed;
    if (to === undefined || event.altKey || event.metaKey || !isOnControls) return;
    event.preventDefault();
    step(to);
  });
  new ResizeObserver(refit).observe(player);
  stage.before(spoken);
  origin.role = "status";
  part(".controls").before(origin);
  draw();
  followFrameLinks(player, (frame) => {
    show("sample");
    step(frame);
  });
}

for (const player of document.querySelectorAll(".pulgo-player[data-trace]")) {
  setUp(/** @type {HTMLElement} */ (player));
}
