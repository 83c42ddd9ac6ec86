// Search. internal/search describes the index; nothing of it is fetched until someone searches.

/** @typedef {{title: string, url: string, date: string, tags?: string[], problems?: string[], chunk: number}} Post */
/** @typedef {{version: number, shards: number, posts: Post[]}} Index */
/** @typedef {{letters: string[], exact: RegExp, loose: RegExp}} Term A word of the query. */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("pulgo-search"));
const input = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("ol"));
const more = /** @type {HTMLElement} */ (dialog.querySelector(".more"));

// Hangul. A syllable is an initial, a vowel and perhaps a final, and is typed in that order.

const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS = ["", ..."ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(" ")];
/** Two consonants in a row may come as one character: ㅂ and ㅅ as ㅄ. */
const JOINED = new Map([..."ㄳㄵㄶㄺㄻㄼㄽㄾㄿㅀㅄ"].map((joined, i) => [joined, FINALS.filter((final) => final.length === 2)[i]]));
/** How many of the following vowels begin with this one's key: ㅗ goes on to ㅘ, ㅙ and ㅚ. */
const LONGER_VOWELS = new Map([
  [8, 3],
  [13, 3],
  [18, 1],
]);
const FIRST = 0xac00;

/** @param {number} code */
const char = (code) => String.fromCodePoint(code);
/** @param {string} letter */
const code = (letter) => letter.codePointAt(0) ?? 0;
/** @param {string} letter */
const isSyllable = (letter) => letter >= "가" && letter <= "힣";

/**
 * @param {string} letter
 * @returns {string} a pattern for the letter, or for any syllable that a consonant begins
 */
function patternOf(letter) {
  const first = FIRST + INITIALS.indexOf(letter) * 588;
  return first >= FIRST ? `[${letter}${char(first)}-${char(first + 587)}]` : letter.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&");
}

/**
 * @param {string} letter the last of a word, which may be half typed
 * @returns {string[][]} what it may be on the way to: 봄 to 보ㅁ, 서 to 섬, 고 to 관
 */
function continuations(letter) {
  if (!isSyllable(letter)) return [];
  const at = code(letter) - FIRST;
  const final = FINALS[at % 28];
  const bare = code(letter) - (at % 28);
  if (!final) {
    const count = 28 * (1 + (LONGER_VOWELS.get((at / 28) % 21) ?? 0));
    return Array.from({ length: count - 1 }, (_, i) => [char(bare + i + 1)]);
  }
  const longer = FINALS.flatMap((other, i) => (other.length === 2 && other[0] === final ? [[char(bare + i)]] : []));
  return [[char(bare + FINALS.indexOf(final.slice(0, -1))), final.slice(-1)], ...longer];
}

/**
 * @param {string} word
 * @returns {Term} with patterns that allow space between any two letters
 */
function termOf(word) {
  const letters = [...word].flatMap((letter) => [...(JOINED.get(letter) ?? letter)]);
  /** @param {string[]} some */
  const source = (some) => some.map(patternOf).join("\\s*");
  const last = letters[letters.length - 1];
  const endings = [[last], ...continuations(last)].map(source).join("|");
  const stem = letters.length > 1 ? `${source(letters.slice(0, -1))}\\s*` : "";
  return { letters, exact: new RegExp(source(letters), "iu"), loose: new RegExp(`${stem}(?:${endings})`, "iu") };
}

// The index.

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
    fetch(dialog.dataset.index + name, { cache: name.includes("?") ? "default" : "no-cache" }).then((response) => {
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

/**
 * @param {string[]} letters
 * @returns {number[]} the hashes that a text with these letters has
 */
function gramsOf(letters) {
  /** @type {(a: number, b: number) => number} */
  const hash = (a, b) => Math.imul(Math.imul(a, 0x9e3779b1) ^ b, 0x85ebca6b) >>> 12;
  return letters.flatMap((letter, i) => {
    const initial = INITIALS.indexOf(letter);
    if (i === 0 || INITIALS.includes(letters[i - 1])) return initial < 0 && letters.length === i + 1 ? [hash(0, code(letter))] : [];
    return [hash(code(letters[i - 1]), initial < 0 ? code(letter) : 0x1100 + initial)];
  });
}

/**
 * @param {Term} term
 * @returns {string[]} as much of the term as is sure, if its last syllable is half typed
 */
function sureLetters({ letters }) {
  const last = letters[letters.length - 1];
  if (!isSyllable(last)) return letters;
  if (letters.length > 1) return [...letters.slice(0, -1), INITIALS[Math.floor((code(last) - FIRST) / 588)]];
  return (code(last) - FIRST) % 28 ? continuations(last)[0] : letters;
}

/**
 * @param {Index} index
 * @param {string[][]} words
 * @returns {Promise<number[]>} the posts that may hold all the words, newest first
 */
async function candidates(index, words) {
  const grams = [...new Set(words.flatMap(gramsOf))];
  // A few from all over the query narrow it down enough; the text decides.
  const chosen = grams.filter((_, i) => i % Math.ceil(grams.length / 6) === 0);
  const lists = await Promise.all(
    chosen.map(async (gram) => new Set((await load(`grams-${gram % index.shards}.bin?v=${index.version}`, readShard)).get(gram))),
  );
  return [...(lists[0] ?? [])].filter((post) => lists.every((posts) => posts.has(post))).reverse();
}

/**
 * @param {Index} index
 * @param {number} number
 * @returns {Promise<string>}
 */
async function textOf(index, number) {
  const { chunk } = index.posts[number];
  const texts = await load(`text-${chunk}.json?v=${index.version}`, (response) => response.json());
  return texts[number - index.posts.findIndex((post) => post.chunk === chunk)];
}

// Results.

/** @param {Post} post */
const labelsOf = (post) => [...(post.problems ?? []), ...(post.tags ?? [])].join(" · ");

/**
 * @param {Post} post
 * @param {Term[]} terms
 * @returns {number} how well the title, problems and tags match; 0 unless they hold every term
 */
function score(post, terms) {
  const labels = labelsOf(post);
  const points = terms.map(({ letters, exact, loose }) => {
    if (post.problems?.some((problem) => problem.toLowerCase().split(" ")[0] === letters.join(""))) return 100;
    if (exact.test(post.title)) return 10;
    return exact.test(labels) ? 6 : loose.test(post.title) ? 3 : Number(loose.test(labels));
  });
  return points.includes(0) ? 0 : points.reduce((a, b) => a + b);
}

/**
 * @param {string} tag
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {HTMLElement} the text, with what matches marked
 */
function marked(tag, text, pattern) {
  const element = document.createElement(tag);
  let from = 0;
  for (const match of text.matchAll(pattern)) {
    element.append(text.slice(from, match.index), Object.assign(document.createElement("mark"), { textContent: match[0] }));
    from = match.index + match[0].length;
  }
  element.append(text.slice(from));
  return element;
}

/**
 * @param {Post} post
 * @param {string} text
 * @param {Term[]} terms
 * @returns {HTMLElement}
 */
function resultOf(post, text, terms) {
  const all = `${post.title}\n${labelsOf(post)}\n${text}`;
  const pattern = new RegExp(terms.map(({ exact, loose }) => (exact.test(all) ? exact : loose).source).join("|"), "giu");
  const start = Math.max(0, text.search(pattern) - 30);
  const passage = `${start ? "…" : ""}${text.slice(start, start + 120)}${text.length > start + 120 ? "…" : ""}`;
  const link = Object.assign(document.createElement("a"), { href: post.url });
  link.append(marked("strong", post.title, pattern), marked("small", labelsOf(post), pattern), marked("p", passage, pattern));
  const item = document.createElement("li");
  item.append(link);
  return item;
}

let latest = 0;

/** @param {number} pages of ten results */
async function search(pages) {
  const turn = ++latest;
  const terms = input.value.normalize().toLowerCase().slice(0, 100).split(/\s+/).filter(Boolean).map(termOf);
  /** @type {HTMLElement[]} */
  const results = [];
  /** @type {number[]} */
  let queue = [];
  let trouble = "";
  try {
    if (terms.length) {
      /** @type {Index} */
      const index = await load("index.json", (response) => response.json());
      const scores = index.posts.map((post) => score(post, terms));
      const named = [...scores.keys()].filter((i) => scores[i]).sort((a, b) => scores[b] - scores[a] || b - a);
      const found = await Promise.all([
        candidates(
          index,
          terms.map((term) => term.letters),
        ),
        candidates(index, terms.map(sureLetters)),
      ]);
      queue = [...new Set([...named, ...found.flat()])];
      // Each candidate costs a fetch, so a query looks at only so many.
      for (let round = 0; round < 3 * pages && queue.length && results.length < 10 * pages && turn === latest; round++) {
        const some = queue.splice(0, 10);
        for (const [i, text] of (await Promise.all(some.map((number) => textOf(index, number)))).entries()) {
          const post = index.posts[some[i]];
          if (terms.every(({ loose }) => loose.test(`${post.title}\n${labelsOf(post)}\n${text}`)))
            results.push(resultOf(post, text, terms));
        }
      }
    }
  } catch {
    trouble = "검색 자료를 불러오지 못했습니다. 연결을 확인해 주세요.";
  }
  if (turn !== latest) return;
  list.replaceChildren(...results);
  more.hidden = !queue.length;
  more.onclick = () => search(pages + 1).then(() => links()[results.length]?.focus());
  const count = results.length || queue.length ? `${results.length}편${queue.length ? " 이상" : ""}` : "찾는 글이 없습니다.";
  status.textContent = trouble || (terms.length ? count : "");
}

const links = () => [...list.querySelectorAll("a")];

function open() {
  dialog.showModal();
  input.select();
}

let searching = Promise.resolve();
let pause = 0;
input.addEventListener("input", () => {
  clearTimeout(pause);
  searching = new Promise((resolve) => {
    pause = setTimeout(() => resolve(search(1)), 80);
  });
});
dialog.addEventListener("keydown", async (event) => {
  // A key that ends a syllable belongs to the input method. Safari tells so only by the key code.
  if (event.isComposing || event.keyCode === 229) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    /** @type {Element[]} */
    const stops = [input, ...links()];
    const next = stops[stops.indexOf(/** @type {Element} */ (event.target)) + step];
    if (next instanceof HTMLElement) next.focus();
  } else if (event.key === "Escape") {
    dialog.close(); // a search field would take the first Escape to clear itself
  } else if (event.key === "Enter" && event.target === input) {
    await searching;
    links()[0]?.click();
  }
});
dialog.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || target === dialog.querySelector(".close")) dialog.close();
});
document.getElementById("pulgo-open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.closest("input, textarea, select");
  if (!dialog.open && ((event.key === "/" && !typing) || (event.code === "KeyK" && (event.ctrlKey || event.metaKey)))) {
    event.preventDefault();
    open();
  }
});
