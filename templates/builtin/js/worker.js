// Runs one program, once, and tells the page how that ended.

import { loadModule } from "./wasi.js";

/** @typedef {{program: string, input: string | Blob, pyodide?: string, mostOutput?: number, isTraced?: boolean}} Job */
/** @typedef {{input: Blob, stdout: Output, stderr: Output}} Streams */
/** @typedef {{exit: number, crash?: {reason: string, file?: string, line?: string}}} Ending */

const MAX_OUTPUT = 1 << 20;
const RECORD_START = 0; // the first byte of wire.Prefix

export class Output {
  size = 0;
  sent = 0; // how much of it the page has been sent

  /**
   * @param {number} most bytes that it takes
   * @param {() => void} onFull
   * @param {boolean} sendsRecords at once, so that the page has them even if it ends the worker
   */
  constructor(most, onFull, sendsRecords = false) {
    this.bytes = new Uint8Array(most);
    this.onFull = onFull;
    this.sendsRecords = sendsRecords;
  }

  /**
   * @param {Uint8Array} buffer
   * @returns {number}
   */
  write(buffer) {
    const allowed = buffer.subarray(0, this.bytes.length - this.size);
    this.bytes.set(allowed, this.size);
    this.size += allowed.length;
    if (allowed.length < buffer.length) this.onFull();
    if (this.sendsRecords && buffer[0] === RECORD_START) this.send();
    return buffer.length;
  }

  send() {
    postMessage(this.bytes.slice(this.sent, this.size));
    this.sent = this.size;
  }

  text = () => new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes.subarray(0, this.size));
}

/** @param {Job} job */
async function run({ program, input, pyodide, mostOutput = MAX_OUTPUT, isTraced }) {
  /** @param {Partial<Ending> & {trouble?: string}} ending whose trouble is "output", "stack" or an error's text */
  const report = (ending) => postMessage({ stdout: stdout.text(), stderr: stderr.text(), ...ending });
  // The page takes the first report, and ends the worker. A program may well catch the error.
  const onFull = () => {
    report({ trouble: "output" });
    throw new Error("too much output");
  };
  const stdout = new Output(mostOutput, onFull, isTraced);
  const stderr = new Output(MAX_OUTPUT, onFull);
  const streams = { input: new Blob([input]), stdout, stderr };
  const file = await (await fetch(program)).blob();
  const load = pyodide ? (await import("./python.js")).loadScript : loadModule;
  const start = await load(file, streams, pyodide ?? "");
  postMessage("started");
  try {
    report(start());
  } catch (error) {
    report({ trouble: /call stack|recursion/.test(String(error)) ? "stack" : String(error) });
  }
}

addEventListener("message", (/** @type {MessageEvent<Job>} */ { data }) => run(data).catch(() => postMessage("failed")));
