package export

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/post"
	"example.com/pulgo.git/internal/site"
)

const (
	original = "https://name.example/posts/sum/"

	heading  = `<h2 id="풀이">풀이<a class="anchor" href="#풀이" aria-label="이 절의 주소"></a></h2>`
	alert    = `<div class="alert note"><p class="alert-title">참고</p><p>글</p></div>`
	diagram  = `<pre><code class="language-mermaid">graph TD</code></pre>`
	footnote = `<p>글<sup id="fnref:1"><a href="#fn:1" role="doc-noteref">1</a></sup></p>` +
		`<div class="footnotes"><ol><li><p>주<a href="#fnref:1" role="doc-backlink">↩</a></p></li></ol></div>`
)

// A table holds what is wanted for each body, without the last line end.
type table map[string]string

func (cases table) check(t *testing.T, export func(site.Export) (string, error), address string) {
	t.Helper()
	for body, want := range cases {
		got, err := export(site.Export{Post: &post.Post{Title: "A+B"}, HTML: body, Original: address})
		if err != nil || got != want+"\n" {
			t.Errorf("%s\ngot  %q, %v\nwant %q", body, got, err, want+"\n")
		}
	}
}

func lines(each ...string) string { return strings.Join(each, "\n") }

func TestMarkdownKeepsTheBlocks(t *testing.T) {
	t.Parallel()
	table{
		heading: "## 풀이",
		alert:   lines("> **참고**", "> ", "> 글"),

		"<ul><li>a<ul><li>b</li></ul></li></ul>":  lines("- a", "  ", "  - b"),
		`<ol start="3"><li>a</li><li>b</li></ol>`: lines("3. a", "4. b"),
		"<p>a<br>\nb</p>":                         lines("a", "b"),
	}.check(t, Markdown, "")
}

func TestATaskShowsItsBoxAsASign(t *testing.T) {
	t.Parallel()
	table{
		`<ul><li><input type="checkbox" disabled checked aria-label="완료"> a</li></ul>`: "- ☑ a",
		`<ul><li><input type="checkbox" disabled aria-label="미완료"> a</li></ul>`:        "- ☐ a",
	}.check(t, Markdown, "")
}

func TestACellStaysInItsRow(t *testing.T) {
	t.Parallel()
	cell := func(body string) string { return "<table><tr><th>h</th></tr><tr><td>" + body + "</td></tr></table>" }
	const head = "| h |\n|---|\n"
	table{
		cell("<pre>x\ny\n</pre>"):             head + "| `x`<br />`y` |",
		cell("a|b"):                           head + `| a\|b |`,
		cell("<code>a|b</code>"):              head + "| `a\\|b` |",
		cell(`<span class="math">a|b</span>`): head + `| $a\vert b$ |`,
	}.check(t, Markdown, "")
}

func TestCodeKeepsItsLanguageAndEachSign(t *testing.T) {
	t.Parallel()
	table{
		`<pre><code class="language-go"><span class="k">if</span> a &lt; b</code></pre>`: lines("```go", "if a < b", "```"),

		"<pre><code>a\n\n\n\t*b*  $c\n</code></pre>":  lines("```", "a", "", "", "\t*b*  $c", "```"),
		"<pre><code>```\na\n```\n</code></pre>":       lines("````", "```", "a", "```", "````"),
		"<pre><code><mark>a</mark><sup>2</sup></pre>": lines("```", "a2", "```"),
		"<p><code>$a  $b</code></p>":                  "`$a  $b`",
		"<p><code>`a`</code></p>":                     "`` `a` ``",
	}.check(t, Markdown, "")
}

func TestMathStandsBetweenDollars(t *testing.T) {
	t.Parallel()
	const inline = "<p>곧 <span class=\"math\">a_i *\n b_i &lt; \\{c\\}</span>다</p>"
	const display = "<p>곧</p><div class=\"math display\">a \\\\\nb</div><p>다</p>"
	table{
		inline:  `곧 $a_i * b_i < \{c\}$다`,
		display: lines("곧", "", "$$", `a \\`, "b", "$$", "", "다"),
	}.check(t, Markdown, "")
	table{
		inline:  `<p>곧 $a_i * b_i &lt; \{c\}$다</p>`,
		display: lines("<p>곧</p><p>$$", `a \\`, "b", "$$</p><p>다</p>"),
	}.check(t, HTML, "")
}

func TestWhatVelogStripsIsSaidOtherwise(t *testing.T) {
	t.Parallel()
	table{
		"10<sup>5</sup>":  "10${}^{5}$",
		"a<sub>i+1</sub>": "a${}_{i+1}$",
		"2<sup>높이</sup>":  "2^(높이)",
		"<mark>중요</mark>": "**중요**",

		`2<sup><span class="math">n</span></sup>`: "2^($n$)",
		"2<sup>a<sub>i</sub></sup>":               "2^(a${}_{i}$)",

		"<details><summary>힌트</summary>큐</details>":                 lines("**힌트**", "", "큐"),
		"<figure>판<figcaption>처음</figcaption></figure>":             lines("판", "", "*처음*"),
		`<iframe src="https://a.example/v"></iframe>`:               "[재생하기](https://a.example/v)",
		`<video><source src="https://a.example/v.mp4"></video>`:     "[재생하기](https://a.example/v.mp4)",
		`<audio src="https://a.example/a"><source src="b"></audio>`: "[재생하기](https://a.example/a)",
	}.check(t, Markdown, "")
}

func TestTistoryKeepsWhatVelogStrips(t *testing.T) {
	t.Parallel()
	const body = "<details><summary>힌트</summary><mark>10<sup>5</sup></mark> a<sub>i</sub></details>"
	table{body: body}.check(t, HTML, "")
}

func TestAFootnoteIsANumberAndAnItemBelowARule(t *testing.T) {
	t.Parallel()
	table{footnote: lines("글\\[1]", "", "---", "", "1. 주")}.check(t, Markdown, "")
	table{footnote: "<p>글[1]</p><div><hr/><ol><li><p>주</p></li></ol></div>"}.check(t, HTML, "")
}

func TestTextStaysText(t *testing.T) {
	t.Parallel()
	table{
		"<p>$1와 <b>$2</b></p>":    `\$1와 **\$2**`,
		"<p># a</p>":              `\# a`,
		"<p>1. a</p>":             `1\. a`,
		"<p>[a](b)</p>":           `\[a](b)`,
		"<p>vector&lt;int</p>":    "vector&lt;int",
		"<p>&amp;lt;</p>":         "&amp;lt;",
		"<p>a &lt; b -&gt; c</p>": "a < b -> c",
	}.check(t, Markdown, "")
	const body = "<p>&lt;b&gt; &amp;lt; $1</p>"
	table{body: body, "&lt;b&gt;": "&lt;b&gt;"}.check(t, HTML, "")
}

func TestWithoutAnAddressNothingLeadsIntoTheBlog(t *testing.T) {
	t.Parallel()
	table{
		`<a href="/posts/other/">다른 <b>글</b></a>`:          "다른 **글**",
		`<a href="https://a.example/">밖</a>`:               "[밖](https://a.example/)",
		`<a href="//a.example/">밖</a>`:                     "[밖](//a.example/)",
		`<img alt="판" src="/posts/sum/%ED%8C%90.png?v=1">`: "![판](%ED%8C%90.png)",
		`<img alt="판" src="https://a.example/b/c.png">`:    "![판](https://a.example/b/c.png)",

		diagram: lines("```mermaid", "graph TD", "```"),
	}.check(t, Markdown, "")
	table{
		`<a href="/posts/other/">글</a>`:        "글",
		`<img src="/posts/sum/%ED%8C%90.png">`: `<img src="판.png" style="` + styles["img"] + `"/>`,
	}.check(t, HTML, "")
}

func TestWithAnAddressTheTextEndsWithALinkToTheOriginal(t *testing.T) {
	t.Parallel()
	const end = "\n\n---\n\n원문: [A+B](" + original + ")"
	const note = "[이 그림은 원문에서 볼 수 있습니다.](" + original + ")"
	table{
		"<p>글</p>": "글" + end,
		`<code class="language-mermaid">a</code>`: "`a`" + end,
		diagram + "<p>글</p>":                      lines("```mermaid", "graph TD", "```", "", note, "", "글") + end,
	}.check(t, Markdown, original)
	table{"<p>글</p>": `<p>글</p><hr/><p>원문: <a href="` + original + `">A+B</a></p>`}.check(t, HTML, original)
}

func TestOnlyABlockOfCodeGetsColours(t *testing.T) {
	t.Parallel()
	const block = `<pre><code class="language-go"><span class="k">if</span> a &lt; <span class="n">1</span></code></pre>`
	coloured := func(class, text string) string {
		return `<span style="color:` + codeColours[class] + `">` + text + "</span>"
	}
	code := coloured("k", "if") + " a &lt; " + coloured("n", "1")
	table{
		block: `<pre style="` + styles["pre"] + `"><span>` + code + "</span></pre>",

		`<span class="k">if</span>`: "<span>if</span>",
		"<code>a  b</code>":         `<code style="white-space:pre-wrap">a  b</code>`,
	}.check(t, HTML, "")
}

func TestAPassIsGreenAndAFailureIsRed(t *testing.T) {
	t.Parallel()
	table{
		`<b data-verdict="AC">a</b>`:  `<b style="color:#1f8a4c">a</b>`,
		`<b data-verdict="WA">a</b>`:  `<b style="color:#d23f31">a</b>`,
		`<b data-verdict="TLE">a</b>`: `<b style="color:#d23f31">a</b>`,
	}.check(t, HTML, "")
}

func TestHTMLNeedsNothingOfTheTheme(t *testing.T) {
	t.Parallel()
	table{
		heading: `<h2 id="풀이">풀이</h2>`,
		alert:   `<blockquote style="` + styles["blockquote"] + `"><p><b>참고</b></p><p>글</p></blockquote>`,

		`<div class="wide" tabindex="0" role="region" data-line="1" title="표">a</div>`: `<div title="표">a</div>`,
	}.check(t, HTML, "")
}

func TestTheAuthorsOwnStyleComesLastAndSoWins(t *testing.T) {
	t.Parallel()
	table{
		`<span style="color:red">a</span>`:       `<span style="color:red">a</span>`,
		`<code style="white-space:pre">a</code>`: `<code style="white-space:pre-wrap;white-space:pre">a</code>`,
	}.check(t, HTML, "")
}
