// Runs a solution on the reader's own input. worker.js does it, off the page's thread, where it can be ended.

const SECONDS = 10;

/** @typedef {{stdout: string, stderr: string, exit: number, trouble: string}} Ending What worker.js answers. */

/**
 * @param {Ending} ending
 * @returns {string}
 */
function messageOf({ exit, trouble }) {
  if (trouble === "output") return "출력 초과: 1 MB를 넘어 멈췄습니다.";
  if (trouble === "stack") return "재귀가 브라우저에서 실행하기에는 너무 깊습니다.";
  if (trouble) return `런타임 에러: ${trouble}`;
  return exit ? `런타임 에러: 종료 코드 ${exit}. 입력 형식을 확인해 보세요.` : "실행을 마쳤습니다. 이 출력은 채점하지 않습니다.";
}

/** @param {HTMLFormElement} form */
function setUp(form) {
  const input = /** @type {HTMLTextAreaElement} */ (form.querySelector("textarea"));
  const output = /** @type {HTMLElement} */ (form.querySelector("pre code"));
  const status = /** @type {HTMLOutputElement} */ (form.querySelector("output"));
  const [run, stop] = form.querySelectorAll("button");
  /** @type {Worker | undefined} */
  let worker;
  let timer = 0;

  /** @param {string} message */
  const finish = (message) => {
    worker?.terminate();
    clearTimeout(timer);
    const focused = document.activeElement === stop;
    [worker, run.disabled, stop.disabled, status.value] = [undefined, false, true, message];
    if (focused) run.focus();
  };

  // The page holds only the start of a long input. Running that would run another input than the sample.
  const completeInput = async () => {
    if (!input.dataset.whole) return;
    input.readOnly = true;
    try {
      const response = await fetch(input.dataset.whole);
      if (!response.ok) throw new Error(response.statusText);
      input.value = await response.text();
      delete input.dataset.whole;
    } finally {
      input.readOnly = false;
    }
  };
  input.addEventListener("focus", () => completeInput().catch(() => finish("입력을 불러오지 못했습니다.")));

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const mine = new Worker(form.dataset.worker ?? "");
    const failed = () => worker === mine && finish("프로그램을 불러오지 못했습니다. 연결을 확인해 주세요.");
    [worker, run.disabled, stop.disabled, status.value, output.textContent] = [mine, true, false, "프로그램을 내려받는 중…", ""];
    stop.focus({ preventScroll: true });
    mine.onerror = failed;
    mine.onmessage = (/** @type {MessageEvent<Ending | "started" | "failed">} */ { data }) => {
      if (data === "failed") {
        failed();
      } else if (data === "started") {
        status.value = "실행하는 중…";
        timer = setTimeout(() => finish(`시간 초과: ${SECONDS}초가 지나 멈췄습니다.`), SECONDS * 1000);
      } else {
        output.textContent = data.stdout + (data.exit ? (/(panic|fatal error): .*/.exec(data.stderr)?.[0] ?? data.stderr.slice(-500)) : "");
        finish(messageOf(data));
      }
    };
    try {
      await completeInput();
      // As for a case on disk, a missing last line end is supplied.
      mine.postMessage({ program: new URL(form.dataset.program ?? "", location.href).href, input: input.value.replace(/[^\n]$/, "$&\n") });
    } catch {
      failed();
    }
  });
  stop.addEventListener("click", () => finish("실행을 멈췄습니다."));
}

for (const form of /** @type {NodeListOf<HTMLFormElement>} */ (document.querySelectorAll("form.pulgo-runner"))) setUp(form);
