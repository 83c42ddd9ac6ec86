// The step player. The page holds a trace's first frame; the rest is fetched when the reader moves.

import { topsOf } from "./colours.js";
import { drawFrame, drawPlace } from "./frame.js";

/** @param {HTMLElement} player */
function setUp(player) {
  /** @param {string} selector */
  const part = (selector) => /** @type {HTMLElement} */ (player.querySelector(selector));
  const slider = /** @type {HTMLInputElement} */ (part("input"));
  const [stage, counter, play] = [part(".stage"), part("output"), part("[data-do=play]")];
  const last = Number(slider.max) - 1;
  /** @type {import("./frame.js").Trace} */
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
    // While the trace is on its way, the clock skips no frame.
    timer = setInterval(() => at < trace.frames.length && go(at + 1), last > 100 ? 450 : 700);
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
