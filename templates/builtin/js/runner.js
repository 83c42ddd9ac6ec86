// Runs a solution on the reader's own input, and has the case's player show that run.

import { download, execute, SECONDS } from "./execute.js";
import { redraw } from "./redraw.js";

const STDERR_SHOWN = 500;
const NO_INPUT = "입력을 불러오지 못했습니다.";
const STALE = "입력이 바뀌었습니다. 이 출력은 바뀌기 전의 입력에서 나온 것입니다.";

/** @import { Result } from "./execute.js" */

/**
 * The troubles after which there is no output to show.
 * @type {Record<string, string>}
 */
const INTERRUPTIONS = {
  failed: "프로그램을 불러오지 못했습니다. 연결을 확인해 주세요.",
  stopped: "실행을 멈췄습니다.",
  time: `시간 초과: ${SECONDS}초가 지나 멈췄습니다.`,
};

/**
 * @param {Result} result
 * @returns {string}
 */
function messageOf({ exit, trouble }) {
  if (trouble === "output") return "출력 초과: 1 MB를 넘어 멈췄습니다.";
  if (trouble === "stack") return "재귀가 브라우저에서 실행하기에는 너무 깊습니다.";
  if (trouble) return `런타임 에러: ${trouble}`;
  if (exit) return `런타임 에러: 종료 코드 ${exit}. 입력 형식을 확인해 보세요.`;
  return "실행을 마쳤습니다. 이 출력은 채점하지 않습니다.";
}

/**
 * @param {Result} result
 * @returns {string}
 */
function outputOf({ stdout, stderr, exit, crash }) {
  if (!exit) return stdout;
  const place = crash?.file ? `\n${crash.file} ${crash.line}번째 줄` : "";
  const cause = crash ? crash.reason + place : stderr.slice(-STDERR_SHOWN);
  return cause ? endLine(stdout) + cause : stdout;
}

/**
 * @param {string} text
 * @returns {string} with a last line end, as a case on disk gets
 */
function endLine(text) {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/** @param {HTMLTextAreaElement} input */
const isEdited = (input) => input.value !== input.defaultValue;

/**
 * Fetches the rest of a long sample, of which the page holds only the start. An edit is never replaced:
 * a browser puts one back into the box when the reader returns to the page.
 * @param {HTMLTextAreaElement} input
 */
async function complete(input) {
  if (!input.dataset.whole || isEdited(input)) return;
  input.readOnly = true;
  try {
    const file = await download(input.dataset.whole);
    const whole = (await file.text()).replace(/\r\n?/g, "\n"); // as the box would hold it
    if (isEdited(input)) return;
    input.defaultValue = whole;
    input.value = whole;
    delete input.dataset.whole;
  } finally {
    input.readOnly = false;
  }
}

/** @param {HTMLFormElement} form */
function setUp(form) {
  const input = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const output = /** @type {HTMLElement} */ (form.querySelector("pre code"));
  const status = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const [runButton, stopButton] = form.querySelectorAll("button");
  const restoreButton = /** @type {HTMLButtonElement} */ (form.querySelector("[data-do=restore]"));
  const player = form.dataset.redraw ? form.closest(".pulgo-case")?.querySelector(".pulgo-player") : undefined;
  let running = new AbortController();
  /** @type {{input: string, message: string} | undefined} the run whose output shows */
  let shown;
  /** @type {Promise<unknown> | undefined} the run that the player shows, or is about to */
  let drawing;

  function noticeInput() {
    restoreButton.toggleAttribute("hidden", !isEdited(input) && !drawing);
    const isStale = shown !== undefined && shown.input !== input.value;
    const changesState = isStale !== form.classList.contains("stale");
    form.classList.toggle("stale", isStale);
    if (shown && changesState) status.value = isStale ? STALE : shown.message;
  }

  /** @param {boolean} isRunning */
  function setRunning(isRunning) {
    const keepsFocus = isRunning || document.activeElement === stopButton;
    runButton.disabled = isRunning;
    stopButton.disabled = !isRunning;
    if (keepsFocus) (isRunning ? stopButton : runButton).focus({ preventScroll: true });
  }

  /** @param {import("./redraw.js").Redrawn | "drawing" | "sample"} detail */
  const tellPlayer = (detail) => player?.dispatchEvent(new CustomEvent("pulgo-run", { detail }));

  /** @param {string} text */
  async function showOutput(text) {
    const onStart = () => {
      status.value = "실행하는 중…";
    };
    const { worker = "", program = "", pyodide } = form.dataset;
    const result = await execute(worker, { program, pyodide, input: endLine(text), signal: running.signal, onStart });
    if (result.trouble === "time") running.abort("time"); // which ends the copy that records too
    if (!Object.hasOwn(INTERRUPTIONS, result.trouble)) {
      output.textContent = outputOf(result);
      shown = { input: text, message: messageOf(result) };
    }
    status.value = shown?.message ?? INTERRUPTIONS[result.trouble];
    noticeInput();
  }

  /** @param {string} text */
  async function showFrames(text) {
    const own = redraw(form.dataset, endLine(text), running.signal);
    drawing = own;
    tellPlayer("drawing");
    const redrawn = await own;
    if (drawing === own) tellPlayer(redrawn);
  }

  async function run() {
    running = new AbortController();
    setRunning(true);
    status.value = "프로그램을 내려받는 중…";
    output.textContent = "";
    shown = undefined;
    noticeInput();
    try {
      await complete(input);
      // After 멈춤 the frames so far are still drawn, but the buttons don't wait for that.
      const stopped = new Promise((resolve) => running.signal.addEventListener("abort", resolve));
      await Promise.all([showOutput(input.value), player && Promise.race([showFrames(input.value), stopped])]);
    } catch {
      status.value = NO_INPUT; // the two that show report their own failures
    }
    setRunning(false);
  }

  input.addEventListener("focus", () => {
    complete(input).catch(() => {
      status.value = NO_INPUT;
    });
  });
  input.addEventListener("input", noticeInput);
  addEventListener("pageshow", () => setTimeout(noticeInput)); // by then, the browser has put an edit back
  restoreButton.addEventListener("click", async () => {
    drawing = undefined;
    tellPlayer("sample");
    input.value = input.defaultValue;
    input.focus({ preventScroll: true });
    await complete(input).catch(() => {}); // the focus has asked for it too, and reports a failure
    noticeInput();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  stopButton.addEventListener("click", () => running.abort("stopped"));
  // After Back, Firefox enables the buttons as they were, though the run is over.
  stopButton.disabled = true;
}

for (const form of document.querySelectorAll("form.pulgo-runner")) {
  setUp(/** @type {HTMLFormElement} */ (form));
}
