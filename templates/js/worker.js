// Runs a Go program that was compiled for WASI, and is as much of a system as
// a solution needs: three streams, a clock and random bytes.

const MAX_OUTPUT = 1 << 20;
const [OK, BAD_FILE, NOT_SUPPORTED] = [0, 8, 52];

/** Thrown through the program's stack to end it. */
class Stop extends Error {}

/**
 * @param {WebAssembly.Module} module
 * @param {string} text for standard input
 * @returns {Promise<{stdout: string, stderr: string, exit: number, trouble: string}>}
 */
async function run(module, text) {
  let input = new TextEncoder().encode(text);
  const streams = [1, 2].map(() => ({ text: "", size: 0, decoder: new TextDecoder("utf-8", { ignoreBOM: true }) }));
  let [exit, trouble] = [0, ""];
  /** @type {WebAssembly.Memory} */
  let memory;
  const view = () => new DataView(memory.buffer); // growing the memory replaces its buffer

  /**
   * @param {number} vectors where the list of buffers is
   * @param {number} count
   * @param {number} result where the number of bytes moved goes
   * @param {(buffer: Uint8Array) => number} move
   * @returns {number}
   */
  const transfer = (vectors, count, result, move) => {
    let moved = 0;
    for (let at = vectors >>> 0; count > 0; at += 8, count--) {
      moved += move(new Uint8Array(memory.buffer, view().getUint32(at, true), view().getUint32(at + 4, true)));
    }
    view().setUint32(result >>> 0, moved, true);
    return OK;
  };
  /** @type {(count: number, size: number, value: number) => number} */
  const sizes = (count, size, value) => {
    view().setUint32(count >>> 0, value, true);
    view().setUint32(size >>> 0, 2 * value, true);
    return OK;
  };

  /** @type {Record<string, (...args: any[]) => number>} */
  const system = {
    args_sizes_get: (count, size) => sizes(count, size, 1),
    args_get(list, buffer) {
      view().setUint32(list >>> 0, buffer, true);
      view().setUint16(buffer >>> 0, "a".charCodeAt(0), true);
      return OK;
    },
    environ_sizes_get: (count, size) => sizes(count, size, 0),
    environ_get: () => OK,
    sched_yield: () => OK,
    fd_prestat_get: () => BAD_FILE, // no folder is open
    poll_oneoff(_subscriptions, _events, _count, result) {
      view().setUint32(result >>> 0, 0, true); // nothing happened: a sleeping program looks at the clock again
      return OK;
    },
    clock_time_get(_clock, _precision, result) {
      view().setBigUint64(result >>> 0, BigInt(Math.round((performance.timeOrigin + performance.now()) * 1e3)) * 1000n, true);
      return OK;
    },
    random_get(buffer, length) {
      for (let done = 0; done < length; done += 65536) {
        crypto.getRandomValues(new Uint8Array(memory.buffer, (buffer >>> 0) + done, Math.min(65536, length - done)));
      }
      return OK;
    },
    fd_read: (file, vectors, count, result) =>
      file !== 0
        ? BAD_FILE
        : transfer(vectors, count, result, (buffer) => {
            const part = input.subarray(0, buffer.length);
            buffer.set(part);
            input = input.subarray(part.length);
            return part.length;
          }),
    fd_write: (file, vectors, count, result) =>
      file !== 1 && file !== 2
        ? BAD_FILE
        : transfer(vectors, count, result, (buffer) => {
            const stream = streams[file - 1];
            stream.text += stream.decoder.decode(buffer.subarray(0, MAX_OUTPUT - stream.size), { stream: true });
            stream.size += buffer.length;
            if (stream.size > MAX_OUTPUT) throw new Stop("output");
            return buffer.length;
          }),
    proc_exit(code) {
      exit = code;
      throw new Stop("");
    },
  };
  const imports = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, system[name] ?? (() => NOT_SUPPORTED)]));
  try {
    const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: imports });
    memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    postMessage("started");
    /** @type {() => void} */ (exports._start)();
  } catch (error) {
    trouble = error instanceof Stop ? error.message : /call stack|recursion/.test(String(error)) ? "stack" : String(error);
  }
  return { stdout: streams[0].text, stderr: streams[1].text, exit, trouble };
}

addEventListener("message", async (/** @type {MessageEvent<{program: string, input: string}>} */ { data }) => {
  try {
    // Not compileStreaming, which needs a content type that some hosts don't send.
    const module = await WebAssembly.compile(await (await fetch(data.program)).arrayBuffer());
    postMessage(await run(module, data.input));
  } catch {
    postMessage("failed");
  }
});
