// Runs a program in worker.js, off the page's thread, where it can be ended.

export const SECONDS = 10;

/**
 * How a run ended. Its trouble is one of worker.js's, "time", the signal's reason, or "failed" if it could not be loaded.
 * Its records are what a traced program had printed up to its last frame.
 * @typedef {import("./worker.js").Ending & {stdout: string, stderr: string, trouble: string,
 *   records: Uint8Array<ArrayBuffer>[]}} Result
 */
/** @typedef {import("./worker.js").Job & {signal?: AbortSignal, seconds?: number, onStart?: () => void}} Job */

/** @type {Map<string, Promise<Blob>>} */
const downloads = new Map();

/**
 * @param {string} address
 * @returns {Promise<Blob>} a file, which is fetched once for all of the page's runs
 */
export function download(address) {
  const fetchFile = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(response.statusText);
    return response.blob();
  };
  const file = downloads.get(address) ?? fetchFile();
  downloads.set(address, file);
  file.catch(() => downloads.delete(address));
  return file;
}

/**
 * @param {string} script the worker's address
 * @param {Job} job
 * @returns {Promise<Result>}
 */
export async function execute(script, { program, signal, seconds = SECONDS, onStart, ...job }) {
  const worker = new Worker(script, { type: "module" });
  /** @type {Result} */
  const result = { stdout: "", stderr: "", exit: 0, trouble: "", records: [] };
  let copy = "";
  let timer = 0;
  /** @type {Partial<Result>} */
  const ending = await new Promise((end) => {
    const fail = () => end({ trouble: "failed" });
    const stop = () => end({ trouble: signal?.reason });
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    worker.onerror = fail;
    worker.onmessage = ({ data }) => {
      if (data === "failed") {
        fail();
      } else if (data === "started") {
        timer = setTimeout(() => end({ trouble: "time" }), seconds * 1000);
        onStart?.();
      } else if (data instanceof Uint8Array) {
        result.records.push(/** @type {Uint8Array<ArrayBuffer>} */ (data));
      } else {
        end(data);
      }
    };
    download(program).then((file) => {
      copy = URL.createObjectURL(file);
      worker.postMessage({ ...job, program: copy });
    }, fail);
  });
  worker.terminate();
  clearTimeout(timer);
  URL.revokeObjectURL(copy);
  return { ...result, ...ending };
}
