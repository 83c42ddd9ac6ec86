// Draws a run on the reader's own input. A copy of the solution records, as it did for the
// build, and the build's own drawing code, compiled as internal/trace/redraw, makes frames of that.

import { download, execute } from "./execute.js";

/** @import { Result } from "./execute.js" */
/** @import { Trace } from "./frame.js" */
/** @typedef {{trace: Trace, remark: string}} Redrawn */

const MOST_RECORDED = 18 << 20; // wire.MaxBytes, and the program's own output
const MOST_DRAWN = 4 << 20;
const PATIENT_SECONDS = 120; // to record large tables, or to draw the longest recording, on a slow phone
const NO_FRAMES = { markers: [], frames: [], layouts: [] };

/** @type {Record<string, string>} */
const CAUSES = { stopped: "실행을 멈춰", time: "시간이 초과되어", output: "출력이 너무 많아", stack: "재귀가 너무 깊어" };

/**
 * @param {Result} run
 * @param {{frames: unknown[], cut?: boolean, isPlain?: boolean}} drawn
 * @returns {string} what the reader should know of the frames
 */
function remarkOn({ trouble, exit }, { frames, cut, isPlain }) {
  const cause = CAUSES[trouble] ?? "런타임 에러가 나";
  const endedEarly = trouble !== "" || exit !== 0;
  const plain = isPlain ? " 그림에 맞지 않는 값이 있어 표로 보여 줍니다." : "";
  if (cut) return `기록이 너무 길어 처음 ${frames.length}단계에서 잘랐습니다.${plain}`;
  if (frames.length === 0) return endedEarly ? `${cause} 기록된 단계가 없습니다.` : "이 입력에서는 기록된 단계가 없습니다.";
  return endedEarly ? `${cause} 그때까지의 ${frames.length}단계만 보여 줍니다.${plain}` : plain;
}

/**
 * @param {DOMStringMap} addresses those of runner.html
 * @param {string} input
 * @param {AbortSignal} stop ends the run, whose frames so far are drawn
 * @returns {Promise<Redrawn>}
 */
export async function redraw({ worker = "", traced = "", markers = "", redraw = "", pyodide }, input, stop) {
  const failure = { trace: NO_FRAMES, remark: "실행 과정을 그리는 프로그램을 불러오지 못했습니다. 연결을 확인해 주세요." };
  const loading = download(markers)
    .then((file) => file.text())
    .then(JSON.parse)
    .catch(() => undefined);
  download(redraw); // while the solution runs
  const limits = { mostOutput: MOST_RECORDED, seconds: PATIENT_SECONDS, signal: stop };
  const run = await execute(worker, { program: traced, pyodide, input, isTraced: true, ...limits });
  if (run.trouble === "failed") return failure;
  if (run.records.length === 0) return { trace: NO_FRAMES, remark: remarkOn(run, NO_FRAMES) };
  const known = await loading;
  if (!known) return failure;

  const request = new Blob([JSON.stringify({ markers: known.markers, input }), "\n", ...run.records]);
  const drawing = await execute(worker, { program: redraw, input: request, mostOutput: MOST_DRAWN, seconds: PATIENT_SECONDS });
  if (drawing.trouble === "failed") return failure;
  if (drawing.trouble || drawing.exit) return { trace: NO_FRAMES, remark: "이 입력의 실행 과정은 그리지 못했습니다." };
  const drawn = JSON.parse(drawing.stdout);
  const trace = { markers: known.played, frames: drawn.frames ?? [], layouts: drawn.layouts ?? [] };
  return { trace, remark: remarkOn(run, { ...drawn, ...trace }) };
}
