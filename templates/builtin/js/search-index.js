// Reads the search index, which internal/site/search describes, and fetches only the parts that a query needs.

import { code, INITIALS, isSyllable, openingOf, sureLetters } from "./hangul.js";
import { isSynonym, WORTH } from "./search-forms.js";

/** @import { Form } from "./search-forms.js" */

/** @typedef {{judge?: string, number: string, fragment?: string}} Solved */
/** @typedef {{title: string, url: string, date: string, chunk: number} & Labels} Post */
/** @typedef {{tags?: string[], problems?: string[], solves?: Solved[]}} Labels */
/** @typedef {{version: number, shards: number, chunks: number[], sizes: number[], posts: Post[]} & Vocabulary} Index */
/** @typedef {{judges: Record<string, string[]>, gaps: string, endings: string[]} & Names} Vocabulary */
/** @typedef {{same: string[][], labels: string[][]}} Names */
/** @typedef {{prose: string, headings: {text: string, fragment: string}[], names: string[]}} Text */
/** @typedef {{worth: number, often: number, inHeading: boolean}} Presence How a post seems to have a word. */

// As in internal/site/search.
const HASH_BITS = 20;
const ALONE = 0;
const OPENING = 1;
const AS_WORD = 2;
const AS_TOPIC = 3;
const AS_NAME = 4;
const FIRST_INITIAL = 0x1100;
const MARKS = { any: 0, several: 1, many: 2, inHeading: 3 };
export const NAME_START = 6;
const VERSION_KEY = 4 << HASH_BITS;

/** A few grams from all over a query narrow it down enough; the text decides. */
const MAX_GRAMS = 6;
const HALF_TYPED_WORTH = 0.25;
/** Of a word that a post has only as a name in its code, or as the start of one. */
export const NAME_WORTH = { whole: 0.5, start: 0.2 };
const THREE_LATIN = /^[a-z]{3}$/;
const MAY_BE_NAME = /^[a-z][a-z\d]*$/;

const folder = document.getElementById("pulgo-search")?.dataset.index;

/** @type {Map<string, Promise<any>>} */
const fetched = new Map();
let trustsCache = true;

/** Forgets all that was fetched, since the blog may have been published again. */
export function forget() {
  fetched.clear();
  trustsCache = false;
}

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
  const mayBeKept = trustsCache && name.includes("?v=");
  loading = fetch(folder + name, { cache: mayBeKept ? "default" : "no-cache" }).then((response) => {
    if (!response.ok) throw new Error(response.statusText);
    return read(response);
  });
  fetched.set(name, loading);
  loading.catch(() => fetched.delete(name));
  return loading;
}

/**
 * A static host gives its newest file, whatever version the address asks for.
 * @param {number | undefined} found
 * @param {number} wanted
 */
function checkVersion(found, wanted) {
  if (found !== wanted) throw new Error("the file is from another build than the index");
}

/**
 * @param {Response} response
 * @returns {Promise<Map<number, number[]>>} the posts for each key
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
  let key = 0;
  while (at < bytes.length) {
    key += readVarint();
    const count = readVarint();
    const posts = [];
    let post = 0;
    for (let i = 0; i < count; i++) {
      post += readVarint();
      posts.push(post);
    }
    lists.set(key, posts);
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

/** @param {number} gram of a topic or a name */
const withRehash = (gram) => [gram, hash(gram, ALONE)];
/** @param {string[]} letters */
const gramsOfName = (letters) => withRehash(letters.map(code).reduce(hash, AS_NAME));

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
    const three = letters.slice(Math.max(0, i - 2), i + 1);
    if (THREE_LATIN.test(three.join(""))) {
      grams.push(three.map(code).reduce(hash));
    } else if (endsPair) {
      const second = initial < 0 ? code(letter) : FIRST_INITIAL + initial;
      grams.push(hash(code(letters[i - 1]), second));
    } else if (initial < 0 && i === letters.length - 1) {
      grams.push(hash(ALONE, code(letter)));
    }
  }
  return grams;
}

/**
 * @param {Form} form
 * @returns {number[]} the grams that a text has, however the word goes on
 */
function openingGramsOf(form) {
  const { letters } = form;
  const oneSyllable = letters.length === 1 && isSyllable(letters[0]);
  if (oneSyllable) return [hash(OPENING, code(openingOf(letters[0])))];
  return gramsOf(sureLetters(form));
}

/**
 * @param {Index} index
 * @param {number[]} grams
 * @param {number} mark
 * @returns {Promise<Set<number>>} the posts in which all the grams have the mark
 */
async function postsWithAll(index, grams, mark) {
  const lists = await Promise.all(
    grams.map(async (gram) => {
      const shard = await load(`grams-${gram % index.shards}.bin?v=${index.version}`, readShard);
      checkVersion(shard.get(VERSION_KEY)?.[0], index.version);
      return new Set(shard.get((mark << HASH_BITS) | gram));
    }),
  );
  return new Set([...(lists[0] ?? [])].filter((post) => lists.every((list) => list.has(post))));
}

/**
 * @param {number[]} grams
 * @param {number} count
 * @returns {number[]} at most so many, evenly spread, with the last among them
 */
function thinned(grams, count) {
  const step = Math.ceil(grams.length / count);
  return grams.filter((_, i) => (grams.length - 1 - i) % step === 0);
}

/**
 * @param {Index} index
 * @param {Form[]} word
 * @param {number} words how many the query has; they share what may be fetched
 * @returns {Promise<Map<number, Presence[]> | null>} the posts that may have the word, or null if no gram tells
 */
export async function postsWith(index, word, words) {
  const own = word.filter((form) => !isSynonym(form));
  const [typed] = own;
  /** @type {Map<number, Presence[]>} */
  const found = new Map();
  /** @type {(grams: number[], worth: number) => Promise<void>} */
  async function add(grams, worth) {
    const chosen = thinned(grams, Math.ceil(MAX_GRAMS / words));
    const lists = Object.values(MARKS).map((mark) => postsWithAll(index, chosen, mark));
    const [any, several, many, inHeading] = await Promise.all(lists);
    for (const post of any) {
      const often = Number(several.has(post)) + Number(many.has(post));
      found.set(post, [...(found.get(post) ?? []), { worth, often, inHeading: inHeading.has(post) }]);
    }
  }
  /** @param {Form} form */
  const addForm = (form) => add(form.isShort ? [hash(AS_WORD, code(form.text))] : gramsOf(form.letters), form.worth);
  /** Whatever has 보물섬을 has 보물섬 too, so only the shorter is looked up. @param {Form} form */
  const hasStem = (form) => own.some(({ text, isShort }) => !isShort && text !== form.text && form.text.startsWith(text));

  if (gramsOf(typed.letters).length === 0) return null;
  const lookups = own.filter((form) => !form.isDoubtful && !hasStem(form)).map(addForm);
  const topics = new Set(word.flatMap((form) => form.topic ?? []));
  for (const topic of topics) lookups.push(add(withRehash(hash(AS_TOPIC, topic)), WORTH.synonym));
  const name = own.find((form) => MAY_BE_NAME.test(form.text))?.letters;
  if (name) {
    lookups.push(add(gramsOfName(name), NAME_WORTH.whole));
    lookups.push(add(gramsOfName(name.slice(0, NAME_START)), NAME_WORTH.start));
  }
  const mayGoOn = typed.loose !== typed.exact && !hasStem(typed);
  if (mayGoOn) lookups.push(add(openingGramsOf(typed), HALF_TYPED_WORTH));
  await Promise.all(lookups);
  const isNowhere = [...found.values()].flat().every(({ worth }) => worth === HALF_TYPED_WORTH);
  if (isNowhere) await Promise.all(own.filter((form) => form.isDoubtful).map(addForm));
  return found;
}

/**
 * @param {Index} index
 * @param {number} number of a post
 * @returns {Promise<Text>}
 */
export async function textOf(index, number) {
  const { chunk } = index.posts[number];
  const items = await load(`text-${chunk}.json?v=${index.chunks[chunk]}`, (response) => response.json());
  const { checksum, headings, names } = items.at(-1);
  checkVersion(checksum, index.chunks[chunk]);
  const place = number - index.posts.findIndex((post) => post.chunk === chunk);
  return { prose: items[place], headings: headings[place] ?? [], names: names[place] ?? [] };
}
