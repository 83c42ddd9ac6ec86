// Runs a solution on the reader's own input. worker.js does it, off the page's thread, where it can be ended.

const SECONDS = 10;
const STDERR_SHOWN = 500;
const PANIC = /(?:panic|fatal error): .*/;

/** @typedef {{stdout: string, stderr: string, exit: number, trouble: string}} Result What worker.js answers. */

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
function outputOf({ stdout, stderr, exit }) {
  if (!exit) return stdout;
  const cause = PANIC.exec(stderr)?.[0] ?? stderr.slice(-STDERR_SHOWN);
  return stdout + cause;
}

/**
 * @param {string} text
 * @returns {string} with a last line end, as a case on disk gets
 */
function endLine(text) {
  return text === "" || text.endsWith("\n") ? text : `${text}\n`;
}

/**
 * Fetches the rest of a long input, of which the page holds only the start.
 * @param {HTMLTextAreaElement} input
 */
async function complete(input) {
  const isReadersOwn = input.value !== input.defaultValue; // put back by Back, or by the preview
  if (!input.dataset.whole || isReadersOwn) return;
  input.readOnly = true;
  try {
    const response = await fetch(input.dataset.whole);
    if (!response.ok) throw new Error(response.statusText);
    input.value = await response.text();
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
  /** @type {Worker | undefined} */
  let running;
  let timer = 0;

  /** @param {string} message */
  function finish(message) {
    running?.terminate();
    running = undefined;
    clearTimeout(timer);
    const focused = document.activeElement === stopButton;
    runButton.disabled = false;
    stopButton.disabled = true;
    status.value = message;
    if (focused) runButton.focus();
  }

  /** @param {Worker} worker */
  function fail(worker) {
    if (worker === running) finish("프로그램을 불러오지 못했습니다. 연결을 확인해 주세요.");
  }

  /**
   * @param {Worker} worker
   * @param {Result | "started" | "failed"} data
   */
  function receive(worker, data) {
    if (data === "failed") {
      fail(worker);
    } else if (data === "started") {
      status.value = "실행하는 중…";
      timer = setTimeout(() => finish(`시간 초과: ${SECONDS}초가 지나 멈췄습니다.`), SECONDS * 1000);
    } else {
      output.textContent = outputOf(data);
      finish(messageOf(data));
    }
  }

  async function run() {
    const worker = new Worker(form.dataset.worker ?? "");
    worker.onerror = () => fail(worker);
    worker.onmessage = ({ data }) => receive(worker, data);
    running = worker;
    runButton.disabled = true;
    stopButton.disabled = false;
    stopButton.focus({ preventScroll: true });
    status.value = "프로그램을 내려받는 중…";
    output.textContent = "";
    try {
      await complete(input);
      const program = new URL(form.dataset.program ?? "", location.href).href;
      worker.postMessage({ program, input: endLine(input.value) });
    } catch {
      fail(worker);
    }
  }

  input.addEventListener("focus", () => {
    complete(input).catch(() => finish("입력을 불러오지 못했습니다."));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run();
  });
  stopButton.addEventListener("click", () => finish("실행을 멈췄습니다."));
  // After Back, Firefox enables the buttons as they were, though the run is over.
  stopButton.disabled = true;
}

for (const form of document.querySelectorAll("form.pulgo-runner")) {
  setUp(/** @type {HTMLFormElement} */ (form));
}
