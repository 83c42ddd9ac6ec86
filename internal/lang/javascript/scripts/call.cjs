// Calls a solution's function: its arguments come as JSON, one a line, and its answer goes out as JSON.
//
// Usage: call.cjs SCRIPT CLASS FUNCTION ANSWER SUBJECT, as lang.Signature has them.

const fs = require("node:fs");
const { createRequire } = require("node:module");
const vm = require("node:vm");

/**
 * Differs from JSON.stringify in that a BigInt is a number, and NaN and undefined are no null.
 * @param {unknown} value
 * @returns {string}
 */
function spell(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), spell).join(", ")}]`;
  }
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}

/**
 * Runs a script as Node runs a module, and returns one of its functions, which it need not export.
 * @param {string} script
 * @param {string} name
 * @returns {(...values: unknown[]) => unknown}
 */
function load(script, name) {
  const code = `${fs.readFileSync(script, "utf8")}\n;return ${name};`;
  const run = vm.compileFunction(code, ["require", "module", "exports"], { filename: script });
  const ownModule = { exports: {} };
  return run(createRequire(script), ownModule, ownModule.exports);
}

const [script, , name, answer, subject] = process.argv.slice(2);
const lines = fs.readFileSync(0, "utf8").split("\n");
const values = lines.filter((line) => line.trim() !== "").map((line) => JSON.parse(line));

// What the function prints is not its answer.
const writeAnswer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

let result = load(script, name)(...values);
if (answer === "changed") {
  result = values[Number(subject)];
} else if (answer === "kept") {
  result = values[Number(subject)].slice(0, result);
}
writeAnswer(`${spell(result)}\n`);
