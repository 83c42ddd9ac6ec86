//go:build all

package browser

import (
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// pages has one of each kind in the shared blog.
var pages = []string{
	"", "page/2/", "archive/", "tags/", "tags/bfs/", "categories/", "authors/", "authors/member-a/", "series/첫걸음/",
	"problems/", "about/", "404.html",
	"solutions/boj/2589/main.go.html",
	"posts/island/", "posts/prose/", "posts/math/", "posts/tabs/", "posts/lab/", "posts/markup/",
}

// inEveryState calls check on each kind of page, and again after each thing that a reader can do to one.
func inEveryState(p *tab, check func(state string)) {
	for _, page := range pages {
		p.open(page)
		eval[any](p, `document.fonts.ready.then(() => new Promise(requestAnimationFrame))`)
		check("/" + page)
	}
	p.open("posts/island/")
	p.click("[data-do=forward]")
	p.shows(counter, "2 / 4")
	p.run("#pulgo-2", "")
	check("a grid stepped to, and a run")
	p.click("[data-do=forward]")
	p.press(kb.End)
	p.shows(counter, "4 / 4")
	eval[any](p, `Promise.all(document.getAnimations().map((a) => a.finished))`)
	check("a row of numbers stepped to")
	p.search("보물")
	check("search results")
	p.open("posts/tabs/")
	p.click("[role=tab]:last-child")
	p.click(".pulgo-code summary")
	check("a second tab, and a fold opened")
}

// axeViolations is an expression for what axe finds wrong with a page.
const axeViolations = `axe.run({resultTypes: ["violations"]}).then(({violations, passes}) => {
	const found = [];
	for (const {id, nodes} of violations) {
		for (const node of nodes) found.push([id, node.html.slice(0, 150), node.failureSummary].join("\n"));
	}
	if (!passes.some(({id}) => id === "color-contrast")) found.push("no contrast was measured");
	return found;
})`

// loadAxe puts axe into each page that the tab opens from now on.
func (p *tab) loadAxe() {
	p.Helper()
	axe, err := os.ReadFile(nodeModules + "/axe-core/axe.min.js")
	must(p.T, err)
	p.send("Page.addScriptToEvaluateOnNewDocument", args{"source": string(axe)})
}

// passesAxe reports what axe finds wrong with the page.
func (p *tab) passesAxe(state string) {
	p.Helper()
	// With the squared paper behind the masthead, axe would give up on the contrast of the whole page.
	eval[any](p, `document.head.insertAdjacentHTML("beforeend", "<style>body::before { content: none }</style>")`)
	for _, violation := range eval[[]string](p, axeViolations) {
		p.Errorf("%s: %s", state, violation)
	}
}

func TestAxeFindsNothing(t *testing.T) {
	t.Parallel()
	for _, scheme := range []string{"light", "dark"} {
		t.Run(scheme, func(t *testing.T) {
			t.Parallel()
			p := host(t, sharedBlog(t))
			p.loadAxe()
			p.prefer("color-scheme", scheme)
			if scheme == "dark" { // what scrolls, and so must take the focus, depends on the width
				p.resize(360)
			}
			inEveryState(p, p.passesAxe)
		})
	}
}

func TestNoPageScrollsSidewaysOnAPhone(t *testing.T) {
	t.Parallel()
	p := host(t, sharedBlog(t))
	p.resize(360)
	inEveryState(p, func(state string) {
		wide := eval[[]string](p, `$$("html, dialog[open], button, .pulgo-card, .pulgo-code, .pulgo-case")
			.filter((e) => e.scrollWidth > e.clientWidth)
			.map((e) => e.outerHTML.slice(0, 80))`)
		if len(wide) > 0 {
			t.Errorf("%s: too narrow for what they hold: %q", state, wide)
		}
	})
}

func TestASampleIsSideBySideUnlessOnAPhone(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	const level = `$(".streams").children[0].offsetTop === $(".streams").children[1].offsetTop`
	p.expect(level, true)
	p.resize(360)
	p.expect(level, false)
}

// The host fails the test for each address that it does not have.
func TestEveryLinkStaysUnderTheSubPath(t *testing.T) {
	t.Parallel()
	p := host(t, sharedBlog(t))
	for _, page := range pages {
		p.open(page)
		n := eval[int](p, `{
			const addresses = new Set($$("[href], [src]").map((e) => (e.href ?? e.src).split("#")[0]));
			const inSite = [...addresses].filter((address) => address.startsWith(location.origin));
			Promise.all(inSite.map((address) => fetch(address))).then((all) => all.length);
		}`)
		if n < 10 {
			t.Errorf("/%s has only %d links into the site", page, n)
		}
	}
	p.open("old/#풀이")
	p.isAt("posts/island/#풀이")
	p.expect(`$(".prose img").naturalWidth`, 900)
}

func TestEverythingReadsWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := host(t, sharedBlog(t))
	p.send("Emulation.setScriptExecutionDisabled", args{"value": true})
	for _, page := range pages {
		p.open(page)
		p.shows("button, input:enabled, select, textarea") // none of them would work
	}
	p.open("posts/island/")
	p.mentions(".pulgo-code", "func main()")
	p.shows(".still td", "3", "0", "-1", "끝", "true")
	p.open("posts/tabs/")
	p.shows(".pulgo-language", "Go", "Python")
	p.open("posts/math/")
	p.mentions(".math", "O(N^2)")
	p.open("problems/")
	p.mentions("tbody", "보물섬")
}

func TestPrintIsLightAndWhole(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	p.click("#pulgo-theme")
	p.send("Emulation.setEmulatedMedia", args{"media": "print"})
	p.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(255, 255, 255)")
	p.shows("button, textarea")
	p.mentions(".still", "마지막 모습")
	p.open("posts/tabs/")
	p.shows(".pulgo-language", "Go", "Python")
	p.mentions("details pre", "func solution")
}

func TestStylesAndScriptsAreSmall(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/island/")
	p.run("#pulgo-2", "")
	p.open("posts/tabs/")
	p.open("posts/math/")
	for _, script := range []string{"diagrams", "python", "series"} {
		eval[any](p, `fetch(%q).then((response) => response.text())`, subPath+sharedBlog(t).asset(t, script))
	}
	size := p.fetched("assets/") - p.fetched("assets/redraw.wasm") // which only a run fetches
	t.Logf("all the styles and scripts that a post can need: %d bytes gzipped", size)
	if size == 0 || size >= 35_000 {
		t.Errorf("they come to %d bytes gzipped; want under 35,000", size)
	}
}

func TestMarkupInTextStaysText(t *testing.T) {
	t.Parallel()
	const markup = "<b id=leak>"
	p := host(t, sharedBlog(t))
	isText := func(selectors ...string) {
		t.Helper()
		for _, selector := range selectors {
			p.mentions(selector, markup)
		}
		p.expect(`$$("#leak").length`, 0)
	}
	for page, selector := range map[string]string{
		"":                             ".teaser h2",
		"archive/":                     ".titles",
		"tags/":                        ".tags",
		"problems/":                    "tbody",
		"posts/lab/":                   ".neighbours",
		"solutions/boj/9/main.go.html": "pre",
	} {
		p.open(page)
		isText(selector)
	}
	p.open("posts/markup/")
	p.click("[data-do=forward]")
	p.shows(counter, "2 / 2")
	p.run("#pulgo-2", "")
	isText("h1", ".lead .tags", ".lead [rel=author]", ".series summary",
		".pulgo-card .title", ".streams pre", ".stage td", ".stage dt", ".stage dd", ".pulgo-runner pre")
	if title := eval[string](p, `document.title`); !strings.Contains(title, markup) {
		t.Errorf("the title is %q", title)
	}
	p.search(markup)
	isText("dialog strong", "dialog small", "dialog li p")
}
