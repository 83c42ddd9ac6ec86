// Runs before a solution, so that it finds its input on every system as it does on BOJ.

const fs = require("node:fs");

// Solutions ask this to choose between /dev/stdin and a file of their own.
Object.defineProperty(process, "platform", { value: "linux" });

// Windows has no such file. BOJ runs a program in /, so the path works there without its first slash too.
const standardInput = /^(\.?\/)?dev\/stdin$/;
const readFileSync = fs.readFileSync;

Object.assign(fs, {
  /**
   * @param {import("node:fs").PathOrFileDescriptor} path
   * @param {BufferEncoding} [options]
   * @returns {string | Buffer}
   */
  readFileSync: (path, options) => readFileSync(standardInput.test(String(path)) ? 0 : path, options),
});
