// Finds the posts that match a query, best first, and shows where they match.

import { element } from "./element.js";
import { forget, loadIndex, postsWith, textOf } from "./search-index.js";
import { bestOf, marked, patternToMark } from "./search-marks.js";
import { otherReadings } from "./search-meant.js";
import { hasAll, readQuery, subjectOf } from "./search-query.js";
import { labelsOf, likelyWorth, problemOf, rarityOf, scoreOf, worthsIn } from "./search-rank.js";

/** @import { Index, Post, Text } from "./search-index.js" */
/** @import { Query } from "./search-query.js" */

/** @typedef {{post: Post, text: Text, score: number}} Match */
/** @typedef {{results: HTMLElement[], more: boolean, meant?: string}} Found `meant` is what was looked for instead. */
/**
 * @typedef {object} Search What all the readings of one query share.
 * @property {Index} index
 * @property {number} pages of results
 * @property {() => boolean} wanted false once a newer query has taken this one's place
 * @property {Set<number>} chunks of text that they have looked at
 */

const PAGE = 10;
/** Each candidate costs a fetch, so a page looks at only so many. */
const CANDIDATES_PER_PAGE = 2 * PAGE;
/** Nor does it fetch more text than this, which is about 100 kB gzipped, except for its first few candidates. */
const BYTES_PER_PAGE = 280_000;
const FEWEST_CANDIDATES = 3;
const PASSAGE_LENGTH = 120;
const BEFORE_MATCH = 30;
const HALF_EMOJI = /\p{Cs}/gu;
/** What a word is taken to be worth in a text where no gram tells of it. */
const UNKNOWN_WORTH = 0.1;

/**
 * @param {string} text
 * @param {number} at
 * @returns {string} the text around that place
 */
function around(text, at) {
  const start = Math.max(0, at - BEFORE_MATCH);
  const end = start + PASSAGE_LENGTH;
  let passage = text.slice(start, end).replace(HALF_EMOJI, "");
  if (start > 0) passage = `…${passage}`;
  if (end < text.length) passage = `${passage}…`;
  return passage;
}

/**
 * @param {Query} query
 * @param {Text} text
 * @param {RegExp} pattern of the words
 * @returns {string} what a result shows of a post
 */
function passageOf(query, { prose, names }, pattern) {
  const paragraphs = prose.split("\n");
  const best = bestOf(query, [...paragraphs, ...names]);
  if (best < 0) return around(prose, 0);
  if (best >= paragraphs.length) return `코드: ${names[best - paragraphs.length]}`;
  const paragraph = paragraphs[best];
  return around(prose, prose.indexOf(paragraph) + paragraph.search(query.phrase.test(paragraph) ? query.phrase : pattern));
}

/**
 * @param {Query} query
 * @param {Match} match
 * @returns {string} what follows the post's address, to open it at the section or the passage that the query is about
 */
function placeOf(query, { post, text }) {
  const numbered = problemOf(query, post);
  if (numbered) return numbered.fragment ?? "";
  if (hasAll(query, post.title)) return "";
  const named = post.solves?.find((_, i) => hasAll(query, post.problems?.[i] ?? ""));
  const heading = text.headings.find((each) => hasAll(query, each.text));
  const isAboutIt = hasAll(query, `${post.title}\n${labelsOf(post)}`);
  const passage = isAboutIt ? "" : `?${new URLSearchParams({ find: query.text })}`;
  return named?.fragment ?? heading?.fragment ?? passage;
}

/**
 * @param {Query} query
 * @param {Match} match
 * @returns {HTMLElement}
 */
function resultOf(query, match) {
  const { post } = match;
  const { prose, names } = match.text;
  const pattern = patternToMark(query, [post.title, labelsOf(post), prose, ...names].join("\n"));
  const title = element("strong", "", ...marked(post.title, pattern));
  const date = element("time", "", post.date);
  const problems = post.problems?.filter((label) => !post.title.includes(label));
  const labels = element("small", "", date, ...marked(labelsOf({ ...post, problems }), pattern));
  const passage = passageOf(query, match.text, pattern);
  const link = element("a", "", title, labels, element("p", "", ...marked(passage, pattern)));
  link.setAttribute("href", post.url + placeOf(query, match));
  return element("li", "", link);
}

/**
 * @param {Index} index
 * @param {Query} query
 * @returns {Promise<{queue: number[], rarities: number[]}>} the posts that may match, likeliest first and then newest
 */
async function candidatesFor(index, query) {
  const { posts } = index;
  const lists = await Promise.all(query.words.map((word) => postsWith(index, word, query.words.length)));
  const rarities = lists.map((list) => rarityOf(list?.size ?? posts.length, posts.length));
  // Several initials are in nearly every text by chance, so by themselves they find only titles and labels.
  const isOneLetter = query.words.length === 1 && query.words[0][0].letters.length === 1;
  const unknownWorth = isOneLetter || lists.some(Boolean) ? UNKNOWN_WORTH : 0;
  const scores = posts.map((post, number) => {
    const inText = lists.map((list) => (list ? likelyWorth(list.get(number)) : unknownWorth));
    return scoreOf(query, post, inText, rarities);
  });
  const queue = [...posts.keys()].filter((number) => scores[number] > 0);
  queue.sort((a, b) => scores[b] - scores[a] || b - a);
  return { queue, rarities };
}

/**
 * @param {Search} search
 * @param {number[]} queue
 * @param {number} page from 1
 * @returns {number[]} the first of the queue, as many as the page may look at
 */
function affordable({ index, chunks }, queue, page) {
  const needed = new Set(chunks);
  return queue.slice(0, CANDIDATES_PER_PAGE).filter((number, i) => {
    needed.add(index.posts[number].chunk);
    const bytes = [...needed].reduce((sum, chunk) => sum + index.sizes[chunk], 0);
    return i < FEWEST_CANDIDATES || bytes <= page * BYTES_PER_PAGE;
  });
}

/**
 * @param {Search} search
 * @param {string} typed
 * @returns {Promise<Found>}
 */
async function findAsTyped(search, typed) {
  const { index, pages, wanted, chunks } = search;
  const query = readQuery(typed, index);
  if (query.words.length === 0) return { results: [], more: false };
  const { queue, rarities } = await candidatesFor(index, query);

  /** @type {(number: number) => Promise<Match>} */
  async function confirm(number) {
    const post = index.posts[number];
    chunks.add(post.chunk);
    const text = await textOf(index, number);
    return { post, text, score: scoreOf(query, post, worthsIn(query, text), rarities) };
  }
  /**
   * Each page is put in order by itself, so that more results never move those that a reader has seen.
   * @param {number} page
   */
  async function nextPage(page) {
    /** @type {Match[]} */
    const matches = [];
    const likely = affordable(search, queue, page);
    while (likely.length > 0 && matches.length < PAGE && wanted()) {
      const numbers = likely.splice(0, PAGE - matches.length);
      queue.splice(0, numbers.length);
      const confirmed = await Promise.all(numbers.map(confirm));
      matches.push(...confirmed.filter((match) => match.score > 0));
    }
    return matches.sort((a, b) => b.score - a.score);
  }

  const matches = [];
  for (let page = 1; page <= pages; page++) matches.push(...(await nextPage(page)));
  return { results: matches.map((match) => resultOf(query, match)), more: queue.length > 0 };
}

/**
 * @param {string} typed
 * @param {number} pages
 * @param {() => boolean} wanted
 * @returns {Promise<Found>} for what was meant, if there is nothing for what was typed
 */
async function findOnce(typed, pages, wanted) {
  const index = await loadIndex();
  const search = { index, pages, wanted, chunks: new Set() };
  const found = await findAsTyped(search, typed);
  if (found.results.length > 0 || !wanted()) return found;
  for (const meant of [...otherReadings(typed, index), subjectOf(readQuery(typed, index), index)]) {
    const other = await findAsTyped(search, meant);
    if (other.results.length > 0) return { ...other, meant };
  }
  return found;
}

/**
 * @param {string} typed
 * @param {number} pages of results
 * @param {() => boolean} wanted false once a newer query has taken this one's place
 * @returns {Promise<Found>}
 */
export async function find(typed, pages, wanted) {
  try {
    return await findOnce(typed, pages, wanted);
  } catch {
    forget(); // a file that is missing, or is from another build, means that the index is old
    return findOnce(typed, pages, wanted);
  }
}
