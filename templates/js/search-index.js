// Reads the search index, which internal/search describes, and fetches only the parts that a query needs.

import { code, INITIALS, isSyllable, openingOf, sureLetters } from "./hangul.js";

/** @typedef {{title: string, url: string, date: string, tags?: string[], problems?: string[], chunk: number}} Post */
/** @typedef {{version: number, shards: number, posts: Post[]}} Index */

// As in internal/search.
const HASH_BITS = 20;
const ALONE = 0;
const OPENING = 1;
const FIRST_INITIAL = 0x1100;

/** A few grams from all over a query narrow it down enough; the text decides. */
const MAX_GRAMS = 6;

const folder = document.getElementById("pulgo-search")?.dataset.index;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();

/**
 * Fetches a file once, unless that fails.
 * @template T
 * @param {string} name
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<T>}
 */
function load(name, read) {
  let loading = fetched.get(name);
  if (loading) return loading;
  const versioned = name.includes("?");
  loading = fetch(folder + name, { cache: versioned ? "default" : "no-cache" }).then((response) => {
    if (!response.ok) throw new Error(response.statusText);
    return read(response);
  });
  fetched.set(name, loading);
  loading.catch(() => fetched.delete(name));
  return loading;
}

/**
 * @param {Response} response
 * @returns {Promise<Map<number, number[]>>} the posts for each gram
 */
async function readShard(response) {
  const bytes = new Uint8Array(await response.arrayBuffer());
  let at = 0;
  function readVarint() {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = bytes[at];
      at++;
      value |= (byte & 0x7f) << shift;
      if (!(byte & 0x80)) return value;
    }
  }
  const lists = new Map();
  let gram = 0;
  while (at < bytes.length) {
    gram += readVarint();
    const count = readVarint();
    const posts = [];
    let post = 0;
    for (let i = 0; i < count; i++) {
      post += readVarint();
      posts.push(post);
    }
    lists.set(gram, posts);
  }
  return lists;
}

/** @returns {Promise<Index>} */
export const loadIndex = () => load("index.json", (response) => response.json());

/**
 * @param {number} first
 * @param {number} second
 * @returns {number}
 */
function hash(first, second) {
  const mixed = Math.imul(first, 0x9e3779b1) ^ second;
  return Math.imul(mixed, 0x85ebca6b) >>> (32 - HASH_BITS);
}

/**
 * @param {string[]} letters
 * @returns {number[]} the grams that a text with these letters has
 */
function gramsOf(letters) {
  const grams = [];
  for (const [i, letter] of letters.entries()) {
    const initial = INITIALS.indexOf(letter);
    // An initial stands for any syllable that it begins, so no pair starts with one.
    const endsPair = i > 0 && !INITIALS.includes(letters[i - 1]);
    if (endsPair) {
      const second = initial < 0 ? code(letter) : FIRST_INITIAL + initial;
      grams.push(hash(code(letters[i - 1]), second));
    } else if (initial < 0 && i === letters.length - 1) {
      grams.push(hash(ALONE, code(letter)));
    }
  }
  return grams;
}

/**
 * @param {import("./hangul.js").Term} term
 * @returns {number[]} the grams that a text has, however the term goes on
 */
function openingGramsOf(term) {
  const { letters } = term;
  const oneSyllable = letters.length === 1 && isSyllable(letters[0]);
  if (oneSyllable) return [hash(OPENING, code(openingOf(letters[0])))];
  return gramsOf(sureLetters(term));
}

/**
 * @param {Index} index
 * @param {number} gram
 * @returns {Promise<Set<number>>}
 */
async function postsWith(index, gram) {
  const shard = await load(`grams-${gram % index.shards}.bin?v=${index.version}`, readShard);
  return new Set(shard.get(gram));
}

/**
 * @param {Index} index
 * @param {number[]} grams
 * @returns {Promise<number[]>} the posts that may have them all, newest first
 */
async function postsWithAll(index, grams) {
  if (grams.length === 0) return [];
  const step = Math.ceil(grams.length / MAX_GRAMS);
  const chosen = grams.filter((_, i) => i % step === 0);
  const lists = await Promise.all(chosen.map((gram) => postsWith(index, gram)));
  const common = [...lists[0]].filter((post) => lists.every((list) => list.has(post)));
  return common.reverse();
}

/**
 * @param {Index} index
 * @param {import("./hangul.js").Term[]} terms
 * @returns {Promise<number[]>} the posts that may hold all the terms: as they are typed first, then as they may go on
 */
export async function candidates(index, terms) {
  // One consonant is in nearly every post. Several would be too, by chance, so they find only titles and tags.
  const letters = terms.flatMap((term) => term.letters);
  const oneConsonant = letters.length === 1 && INITIALS.includes(letters[0]);
  if (oneConsonant) return [...index.posts.keys()].reverse();

  const typed = terms.flatMap((term) => gramsOf(term.letters));
  const sure = terms.flatMap((term) => gramsOf(sureLetters(term)));
  const opening = terms.flatMap(openingGramsOf);
  const lists = await Promise.all([typed, sure, opening].map((grams) => postsWithAll(index, grams)));
  return lists.flat();
}

/**
 * @param {Index} index
 * @param {number} number
 * @returns {Promise<string>}
 */
export async function textOf(index, number) {
  const { chunk } = index.posts[number];
  const texts = await load(`text-${chunk}.json?v=${index.version}`, (response) => response.json());
  const first = index.posts.findIndex((post) => post.chunk === chunk);
  return texts[number - first];
}
