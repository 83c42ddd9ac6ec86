// Finds the rows of the table that a query means. It reads the query as the search does.

import { loadIndex } from "./search-index.js";
import { otherReadings } from "./search-meant.js";
import { hasAll, judgeNamed, readQuery, withoutSigns } from "./search-query.js";

/** @typedef {{judge: string, number: string, tier: string, text: string}} Labels What a query is compared with. */

/**
 * @template {Labels} Row
 * @param {Row[]} rows
 * @param {string} typed
 * @param {import("./search-index.js").Index} index
 * @returns {Row[]}
 */
function rowsWith(rows, typed, index) {
  const query = readQuery(typed, index);
  const isOfJudge = (/** @type {Row} */ row) => judgeNamed(index, row.judge.toLowerCase()) === query.judge;
  const likely = query.judge && query.hasNumber ? rows.filter(isOfJudge) : rows;
  const isAskedFor = (/** @type {string} */ number) => query.numbers.has(withoutSigns(number));
  const named = query.namesProblem ? likely.filter((row) => isAskedFor(row.number)) : [];
  if (named.length > 0) return named;
  const found = likely.filter((row) => hasAll(query, row.text));
  // Beside a judge's name, a number may be a rating: cf 800 means *800, and not *1800.
  const ofThatRating = query.judge ? found.filter((row) => isAskedFor(row.tier)) : [];
  return ofThatRating.length > 0 ? ofThatRating : found;
}

/**
 * @template {Labels} Row
 * @param {Row[]} rows
 * @param {string} typed
 * @returns {Promise<{found: Row[], meant?: string}>} `meant` is what was looked for instead
 */
export async function findRows(rows, typed) {
  if (!typed) return { found: rows };
  const index = await loadIndex();
  const found = rowsWith(rows, typed, index);
  if (found.length > 0) return { found };
  const others = otherReadings(typed, index).map((meant) => ({ found: rowsWith(rows, meant, index), meant }));
  return others.find((other) => other.found.length > 0) ?? { found };
}
