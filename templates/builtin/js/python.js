// Runs a Python program through Pyodide. internal/lang/python/browser.go has packed it.

/** @import { Ending, Streams } from "./worker.js" */

/**
 * @param {string} stderr
 * @param {Record<string, string>} sources the author's, by their paths
 * @returns {Ending["crash"]} a traceback's last line, at the innermost of the author's lines
 */
function crashOf(stderr, sources) {
  const places = [...stderr.matchAll(/^ {2}File "\/blog\/(.+)", line (\d+)/gm)];
  const [, path, line] = places.findLast(([, name]) => Object.hasOwn(sources, name)) ?? [];
  const reason = stderr.trimEnd().split("\n").at(-1) ?? "";
  return path ? { reason, file: path.split("/").at(-1), line } : undefined;
}

/**
 * @param {Blob} program
 * @param {Streams} streams
 * @param {string} folder the address of Pyodide's files
 * @returns {Promise<() => Ending>} what runs it
 */
export async function loadScript(program, { input, stdout, stderr }, folder) {
  const indexURL = new URL(folder, location.href).href;
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL, env: { PYTHONHASHSEED: "0" } }); // as for the judge
  pyodide.setStdout({ write: stdout.write.bind(stdout) });
  pyodide.setStderr({ write: stderr.write.bind(stderr) });
  const [json, text] = await Promise.all([program.text(), input.text()]);
  const { runner, sources } = JSON.parse(json);
  const run = pyodide.runPython(`${runner}\nrun`);
  return () => ({ exit: run(json, text), crash: crashOf(stderr.text(), sources) });
}
