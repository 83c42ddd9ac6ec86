// Ranks the posts that match a query, and shows where they match.

import { element } from "./element.js";
import { termOf } from "./hangul.js";
import { candidates, loadIndex, textOf } from "./search-index.js";

/** @import { Term } from "./hangul.js" */
/** @import { Post } from "./search-index.js" */

const PAGE = 10;

/** @param {Post} post */
const labelsOf = (post) => [...(post.problems ?? []), ...(post.tags ?? [])].join(" · ");
/** @type {(post: Post, text: string) => string} */
const allOf = (post, text) => `${post.title}\n${labelsOf(post)}\n${text}`;

/**
 * @param {Post} post
 * @param {Term[]} terms
 * @returns {number} how well the title, problems and tags match; 0 unless they hold every term
 */
function score(post, terms) {
  const [title, labels] = [post.title.toLowerCase(), labelsOf(post)];
  const points = terms.map(({ letters, exact, loose }) => {
    const word = letters.join("");
    const solves = post.problems?.some((problem) => problem.toLowerCase().split(" ")[0] === word);
    const whole = title.split(/[^a-z0-9]+/).includes(word); // 2589, and not 12589
    return (
      (solves ? 100 : 0) +
      (whole ? 20 : exact.test(title) ? 10 : exact.test(labels) ? 6 : loose.test(title) ? 3 : Number(loose.test(labels)))
    );
  });
  return points.includes(0) ? 0 : points.reduce((a, b) => a + b);
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {(string | Node)[]} the text, with what matches marked
 */
function marked(text, pattern) {
  return text.split(pattern).map((part, i) => (i % 2 ? element("mark", "", part) : part));
}

/**
 * @param {Post} post
 * @param {string} text
 * @param {Term[]} terms
 * @returns {HTMLElement}
 */
function resultOf(post, text, terms) {
  const pattern = new RegExp(
    `(${terms.map(({ exact, loose }) => (exact.test(allOf(post, text)) ? exact : loose).source).join("|")})`,
    "iu",
  );
  const start = Math.max(0, text.search(pattern) - 30);
  const piece = text.slice(start, start + 120).replace(/\p{Cs}/gu, ""); // the cut may halve an emoji
  const passage = `${start ? "…" : ""}${piece}${text.length > start + 120 ? "…" : ""}`;
  const link = element(
    "a",
    "",
    element("strong", "", ...marked(post.title, pattern)),
    element("small", "", element("time", "", post.date), ...marked(labelsOf(post), pattern)),
    element("p", "", ...marked(passage, pattern)),
  );
  return element("li", "", Object.assign(link, { href: post.url }));
}

/**
 * @param {string} query with at least one word
 * @param {number} pages of results
 * @param {() => boolean} wanted false once a newer query has taken this one's place
 * @returns {Promise<{results: HTMLElement[], more: boolean}>}
 */
export async function find(query, pages, wanted) {
  const words = query.normalize().toLowerCase().slice(0, 100).split(/\s+/).filter(Boolean);
  const terms = words.map((word) => termOf(word.replace(/^(\d+)(?:번|버|ㅂ)$/, "$1")));
  const index = await loadIndex();
  const scores = index.posts.map((post) => score(post, terms));
  const named = [...scores.keys()].filter((i) => scores[i]).sort((a, b) => scores[b] - scores[a] || b - a);
  const queue = [...new Set([...named, ...(await candidates(index, terms))])];
  /** @type {HTMLElement[]} */
  const results = [];
  // Each candidate costs a fetch, so a query looks at only so many.
  for (let round = 0; round < 3 * pages && queue.length && results.length < PAGE * pages && wanted(); round++) {
    const some = queue.splice(0, PAGE);
    for (const [i, text] of (await Promise.all(some.map((number) => textOf(index, number)))).entries()) {
      const post = index.posts[some[i]];
      if (terms.every(({ loose }) => loose.test(allOf(post, text)))) results.push(resultOf(post, text, terms));
    }
  }
  return { results, more: queue.length > 0 };
}
