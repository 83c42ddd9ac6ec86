// Runs a Go program that was compiled for WASI, and is as much of a system as
// a solution needs: three streams and their names in /dev, a clock and random bytes.

/** @import { Ending, Output, Streams } from "./worker.js" */

const PANIC = /(?:panic|fatal error): .*/;
const MAX_RANDOM_BYTES = 65536;
const STDIN = 0;
const STDOUT = 1;
const STDERR = 2;
const ROOT_FOLDER = 3;
const OK = 0;
const BAD_FILE = 8;
const INVALID = 28;
const NO_SUCH_FILE = 44;
const NOT_SUPPORTED = 52;
const REGULAR_FILE = 4;
const LITTLE_ENDIAN = true;
const PROGRAM_NAME = new TextEncoder().encode("a\0");
/** The paths that there are, from the root. */
const STREAMS = new Map(
  ["stdin", "stdout", "stderr"].flatMap((name, stream) =>
    [`dev/${name}`, `dev/fd/${stream}`, `proc/self/fd/${stream}`].map((path) => [path, stream]),
  ),
);

/** Thrown through the program's stack to end it. */
class Exit extends Error {}

// A worker runs one program, once.
/** @type {WebAssembly.Memory} */
let memory;
let stdin = new Uint8Array();
/** @type {Output} */
let stdout;
/** @type {Output} */
let stderr;
let exit = 0;

/**
 * The open files, by number. The input is a file, as it is for the judge: it has a size, and each opening starts anew.
 * @typedef {{stream: number, offset: number}} OpenFile
 * @type {(OpenFile | undefined)[]}
 */
const files = [...[STDIN, STDOUT, STDERR].map((stream) => ({ stream, offset: 0 })), undefined];

/**
 * @param {OpenFile} file
 * @param {Uint8Array} buffer
 * @returns {number}
 */
function readInput(file, buffer) {
  const part = stdin.subarray(file.offset, file.offset + buffer.length);
  buffer.set(part);
  file.offset += part.length;
  return part.length;
}

/** @param {number} address which comes as a signed number */
const unsigned = (address) => address >>> 0;
/** @param {number} address */
const viewAt = (address) => new DataView(memory.buffer, unsigned(address)); // growing the memory replaces its buffer
/** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (address, length) => new Uint8Array(memory.buffer, unsigned(address), length);
/** @param {number} address */
const load = (address) => viewAt(address).getUint32(0, LITTLE_ENDIAN);
/** @type {(address: number, value: number) => void} */
const store = (address, value) => viewAt(address).setUint32(0, value, LITTLE_ENDIAN);

/**
 * @param {number} list of buffers, each an address and a length
 * @param {number} count
 * @param {number} result where the number of bytes moved goes
 * @param {(buffer: Uint8Array) => number} move
 * @returns {number}
 */
function transfer(list, count, result, move) {
  let moved = 0;
  for (let i = 0; i < count; i++) {
    const address = load(list + 8 * i);
    const length = load(list + 8 * i + 4);
    moved += move(bytesAt(address, length));
  }
  store(result, moved);
  return OK;
}

/** @type {(address: number, length: number) => number | undefined} */
const streamAt = (address, length) => STREAMS.get(new TextDecoder().decode(bytesAt(address, length)));

/**
 * @param {number} stream
 * @param {number} result where WASI's filestat goes
 * @returns {number}
 */
function describe(stream, result) {
  const [LENGTH, TYPE_AT, SIZE_AT] = [64, 16, 32];
  bytesAt(result, LENGTH).fill(0)[TYPE_AT] = REGULAR_FILE;
  store(result + SIZE_AT, stream === STDIN ? stdin.length : 0);
  return OK;
}

/** @type {Record<string, (...args: any[]) => number>} */
const SYSTEM_CALLS = {
  args_sizes_get(count, size) {
    store(count, 1);
    store(size, PROGRAM_NAME.length);
    return OK;
  },
  args_get(list, buffer) {
    store(list, buffer);
    bytesAt(buffer, PROGRAM_NAME.length).set(PROGRAM_NAME);
    return OK;
  },
  environ_sizes_get(count, size) {
    store(count, 0);
    store(size, 0);
    return OK;
  },
  environ_get: () => OK,
  sched_yield: () => OK,
  fd_prestat_get(file, result) {
    if (file !== ROOT_FOLDER) return BAD_FILE;
    store(result, 0); // it is a folder
    store(result + 4, "/".length);
    return OK;
  },
  fd_prestat_dir_name(_file, name, length) {
    new TextEncoder().encodeInto("/", bytesAt(name, length));
    return OK;
  },
  path_open(_folder, _lookup, path, length, _how, _rights, _inherited, _flags, result) {
    const stream = streamAt(path, length);
    if (stream === undefined) return NO_SUCH_FILE;
    store(result, files.length);
    files.push({ stream, offset: 0 });
    return OK;
  },
  path_filestat_get(_folder, _lookup, path, length, result) {
    const stream = streamAt(path, length);
    return stream === undefined ? NO_SUCH_FILE : describe(stream, result);
  },
  fd_filestat_get(number, result) {
    const file = files[number];
    return file ? describe(file.stream, result) : BAD_FILE;
  },
  fd_seek(number, distance, whence, result) {
    const file = files[number];
    if (file?.stream !== STDIN) return BAD_FILE;
    const offset = [0, file.offset, stdin.length][whence] + Number(distance);
    if (!(offset >= 0)) return INVALID;
    file.offset = offset;
    viewAt(result).setBigUint64(0, BigInt(offset), LITTLE_ENDIAN);
    return OK;
  },
  fd_close(number) {
    if (!files[number]) return BAD_FILE;
    files[number] = undefined;
    return OK;
  },
  poll_oneoff(_subscriptions, _events, _count, result) {
    store(result, 0); // nothing happened: a sleeping program looks at the clock again
    return OK;
  },
  clock_time_get(_clock, _precision, result) {
    const milliseconds = performance.timeOrigin + performance.now();
    const nanoseconds = BigInt(Math.round(milliseconds * 1000)) * 1000n;
    viewAt(result).setBigUint64(0, nanoseconds, LITTLE_ENDIAN);
    return OK;
  },
  random_get(buffer, length) {
    for (let done = 0; done < length; done += MAX_RANDOM_BYTES) {
      const count = Math.min(MAX_RANDOM_BYTES, length - done);
      crypto.getRandomValues(bytesAt(buffer + done, count));
    }
    return OK;
  },
  fd_read(number, list, count, result) {
    const file = files[number];
    if (file?.stream !== STDIN) return BAD_FILE;
    return transfer(list, count, result, (buffer) => readInput(file, buffer));
  },
  fd_pread(number, list, count, offset, result) {
    if (files[number]?.stream !== STDIN) return BAD_FILE;
    const elsewhere = { stream: STDIN, offset: Number(offset) };
    return transfer(list, count, result, (buffer) => readInput(elsewhere, buffer));
  },
  fd_write(number, list, count, result) {
    const stream = files[number]?.stream;
    if (stream !== STDOUT && stream !== STDERR) return BAD_FILE;
    const output = stream === STDOUT ? stdout : stderr;
    return transfer(list, count, result, (buffer) => output.write(buffer));
  },
  proc_exit(code) {
    exit = code;
    throw new Exit();
  },
};

/**
 * @param {WebAssembly.Module} module
 * @returns {Ending["crash"]} a panic, at the innermost of the author's lines. Package golang has written their files' names.
 */
function crashOf(module) {
  const [section] = WebAssembly.Module.customSections(module, "pulgo-sources");
  const names = section ? JSON.parse(new TextDecoder().decode(section)) : {};
  const reason = PANIC.exec(stderr.text())?.[0];
  const places = [...stderr.text().matchAll(/([^/\s]+):(\d+)/g)];
  const [, copy = "", line] = places.find(([, name]) => Object.hasOwn(names, name)) ?? [];
  return reason ? { reason, file: names[copy], line } : undefined;
}

/**
 * @param {Blob} program
 * @param {Streams} streams
 * @returns {Promise<() => Ending>} what runs it
 */
export async function loadModule(program, streams) {
  // Not compileStreaming, which needs a content type that some hosts don't send.
  const module = await WebAssembly.compile(await program.arrayBuffer());
  stdin = new Uint8Array(await streams.input.arrayBuffer());
  ({ stdout, stderr } = streams);
  /** @type {WebAssembly.ModuleImports} */
  const imports = {};
  for (const { name } of WebAssembly.Module.imports(module)) {
    imports[name] = SYSTEM_CALLS[name] ?? (() => NOT_SUPPORTED);
  }
  const { exports } = await WebAssembly.instantiate(module, { wasi_snapshot_preview1: imports });
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  return () => {
    try {
      /** @type {() => void} */ (exports._start)();
    } catch (error) {
      if (!(error instanceof Exit)) throw error;
    }
    return { exit, crash: crashOf(module) };
  };
}
