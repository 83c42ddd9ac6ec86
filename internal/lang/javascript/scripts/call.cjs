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
 * @param {unknown} count
 * @param {unknown[]} items
 * @returns {string}
 */
function spellKept(count, items) {
  const isCount = typeof count === "number" && Number.isInteger(count) && count >= 0 && count <= items.length;
  return isCount ? spell(items.slice(0, count)) : `${spell(count)}, ${spell(items)}`;
}

/**
 * Ends a function that takes a list for one of LeetCode's nodes, which would else go on with undefined.
 * @param {unknown[]} list
 */
function refuseNodeFields(list) {
  for (const field of ["val", "next", "left", "right"]) {
    const refuse = () => {
      throw new TypeError(`a list has no field ${field}`);
    };
    Object.defineProperty(list, field, { get: refuse, set: refuse });
  }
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

if (name !== "solution") {
  values.filter(Array.isArray).forEach(refuseNodeFields);
}
const result = load(script, name)(...values);
if (answer === "kept") {
  writeAnswer(`${spellKept(result, values[Number(subject)])}\n`);
} else {
  writeAnswer(`${spell(answer === "changed" ? values[Number(subject)] : result)}\n`);
}
