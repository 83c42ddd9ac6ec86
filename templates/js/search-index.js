// Reads the search index, which internal/search describes, and fetches only the parts that a query needs.

import { code, INITIALS, isSyllable, openingOf, sureLetters } from "./hangul.js";

/** @typedef {{title: string, url: string, date: string, tags?: string[], problems?: string[], chunk: number}} Post */
/** @typedef {{version: number, shards: number, posts: Post[]}} Index */

const folder = document.getElementById("pulgo-search")?.dataset.index;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * @template T
 * @param {string} name
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function load(name, read) {
  const loading =
    fetched.get(name) ??
    fetch(folder + name, { cache: name.includes("?") ? "default" : "no-cache" }).then((response) => {
      if (!response.ok) throw new Error(response.statusText);
      return read(response);
    });
  fetched.set(name, loading);
  loading.catch(() => fetched.delete(name));
  return loading;
}

/**
 * @param {Response} response
 * @returns {Promise<Map<number, number[]>>} the posts for each hash
 */
async function readShard(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let at = 0;
  const next = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      if (!(bytes[at++] & 128)) return value;
    }
  };
  const lists = new Map();
  for (let hash = 0; at < bytes.length; ) {
    hash += next();
    let post = 0;
    lists.set(
      hash,
      Array.from({ length: next() }, () => (post += next())),
    );
  }
  return lists;
}

/** @returns {Promise<Index>} */
export const loadIndex = () => load("index.json", (response) => response.json());

/** @type {(a: number, b: number) => number} */
const hash = (a, b) => Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) >>> 12;

/**
 * @param {string[]} letters
 * @returns {number[]} the hashes that a text with these letters has
 */
function gramsOf(letters) {
  return letters.flatMap((letter, i) => {
    const initial = INITIALS.indexOf(letter);
    if (i === 0 || INITIALS.includes(letters[i - 1])) return initial < 0 && letters.length === i + 1 ? [hash(0, code(letter))] : [];
    return [hash(code(letters[i - 1]), initial < 0 ? code(letter) : 0x1100 + initial)];
  });
}

/**
 * @param {Index} index
 * @param {number[]} grams
 * @returns {Promise<number[]>} the posts that may have them all, newest first
 */
async function holders(index, grams) {
  // A few from all over the query narrow it down enough; the text decides.
  const chosen = grams.filter((_, i) => i % Math.ceil(grams.length / 6) === 0);
  const lists = await Promise.all(
    chosen.map(async (gram) => new Set((await load(`grams-${gram % index.shards}.bin?v=${index.version}`, readShard)).get(gram))),
  );
  return [...(lists[0] ?? [])].filter((post) => lists.every((posts) => posts.has(post))).reverse();
}

/**
 * @param {Index} index
 * @param {import("./hangul.js").Term[]} terms
 * @returns {Promise<number[]>} the posts that may hold all the terms: as they are typed first, then as they may go on
 */
export async function candidates(index, terms) {
  const typed = terms.map(({ letters }) => gramsOf(letters));
  // One consonant is in nearly every post. Several would be too, by chance, so they find only titles and tags.
  if (terms.length === 1 && terms[0].letters.length === 1 && !typed[0].length) return [...index.posts.keys()].reverse();
  const sure = terms.map((term) => gramsOf(sureLetters(term)));
  const begun = terms.map(({ letters: [first, second] }, i) =>
    !second && isSyllable(first) ? [hash(1, code(openingOf(first)))] : sure[i],
  );
  return (await Promise.all([typed, sure, begun].map((grams) => holders(index, grams.flat())))).flat();
}

/**
 * @param {Index} index
 * @param {number} number
 * @returns {Promise<string>}
 */
export async function textOf(index, number) {
  const { chunk } = index.posts[number];
  const texts = await load(`text-${chunk}.json?v=${index.version}`, (response) => response.json());
  return texts[number - index.posts.findIndex((post) => post.chunk === chunk)];
}
