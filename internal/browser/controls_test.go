//go:build all

package browser

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestCopyGivesExactlyTheText(t *testing.T) {
	t.Parallel()
	b := sharedBlog(t)
	p := host(t, b)
	grant := cdp.Command[args, cdp.Empty]{Method: "Browser.grantPermissions"}
	_, err := chromedp.CallBrowser(p.ctx, grant, args{
		"permissions":      []string{"clipboardReadWrite", "clipboardSanitizedWrite"},
		"browserContextId": chromedp.FromContext(p.ctx).BrowserContextID,
	})
	must(t, err)
	var unmarked strings.Builder
	for line := range strings.Lines(b.read(t, "solutions/boj/2589/main.go")) {
		if !strings.Contains(line, "//pulgo:") {
			unmarked.WriteString(line)
		}
	}
	_, fromFence, _ := strings.Cut(b.read(t, "content/2026-01-06-prose.md"), "{2}\n")
	fenced, _, _ := strings.Cut(fromFence, "```")
	for _, c := range []struct{ page, block, want string }{
		{"posts/tabs/", ".pulgo-code", b.read(t, "solutions/boj/1000/main.go")},
		{"posts/tabs/", ".streams", b.read(t, "solutions/boj/1000/samples/1.in")}, // it begins with an empty line
		{"posts/tabs/", ".pulgo-code:has(details)", b.read(t, "solutions/programmers/120/main.go")},
		{"posts/island/", ".pulgo-code", unmarked.String()},
		{"posts/lab/", "#pulgo-2 .streams", longInput},
		{"posts/prose/", ".fence", fenced},
	} {
		p.open(c.page)
		p.click(c.block + " .copy")
		p.expect(`navigator.clipboard.readText()`, c.want)
	}
}

func TestCopySelectsTheCodeWithoutAClipboard(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/tabs/")
	eval[any](p, `delete Navigator.prototype.clipboard`) // as on plain http
	p.click(".pulgo-code:has(details) .copy")
	p.expect(`String(getSelection()).trim()`, strings.TrimSpace(sharedBlog(t).read(t, "solutions/programmers/120/main.go")))
}

func TestThemeFollowsTheSystemUntilSwitched(t *testing.T) {
	t.Parallel()
	p := visit(t, "")
	isDark := func(want bool) {
		t.Helper()
		p.expect(`Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)) < 128`, want)
	}
	isDark(false)
	p.prefer("color-scheme", "dark")
	isDark(true)
	p.expect(`$("#pulgo-theme").ariaPressed`, "true")
	p.click("#pulgo-theme")
	isDark(false)
	p.expect(`$("#pulgo-theme").ariaPressed`, "false")
	// If the choice holds with no script file at all, it can't come late, with a flash.
	p.refuse(".js")
	p.open("archive/")
	isDark(false)
}

func TestProblemTable(t *testing.T) {
	t.Parallel()
	const numbers = "tbody td:nth-child(2)"
	p := visit(t, "problems/")
	choose := func(name, value string) {
		eval[any](p, `{
			const select = $("select[name=%s]");
			select.value = %q;
			select.dispatchEvent(new Event("change", {bubbles: true}));
		}`, name, value)
	}
	choose("judge", "백준")
	p.click("th:nth-child(2) button")
	p.shows(numbers, "9", "1000", "2589")
	p.press(kb.Enter)
	p.shows(numbers, "2589", "1000", "9")
	p.shows("[aria-sort=descending]", "번호")
	p.click("th:nth-child(4) button")
	p.shows("tbody .tier", "Bronze V", "Silver I", "Gold V")
	choose("tag", "수학")
	p.shows(numbers, "1000")
	choose("judge", "")
	p.shows(numbers, "120", "1000")
	choose("tier", "Gold")
	p.shows(".filters output", "0문제")
	choose("tag", "")
	p.shows(numbers, "2589")
	p.click("tbody tr:not([hidden]) td:nth-child(3) a")
	p.isAt("posts/island/#풀이")
	p.mentions(":target", "풀이")
}

func TestAnExcerptLeadsToItsLineInTheSource(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/lab/")
	p.click(".pulgo-code .name a")
	p.isAt("solutions/lab/obey/main.go.html#L10")
	p.shows(":target", "func depth(n int) int {\n")
}

func TestTabs(t *testing.T) {
	t.Parallel()
	const files = ".pulgo-panel .pulgo-code .name"
	p := visit(t, "posts/tabs/")
	p.shows("[role=tab]", "Go", "Python")
	p.shows(files, "main.go")
	p.click("[role=tab]:last-child")
	p.shows(files, "main.py")
	p.press(kb.ArrowRight)
	p.shows(files, "main.go")
	p.shows("[aria-selected=true]:focus", "Go")

	line := eval[string](p, `location.hash = $(".pulgo-panel[hidden] .line").id`)
	p.shows(files, "main.py")
	p.open("")
	p.open("posts/tabs/#" + line)
	p.mentions(":target", "print(")
}

func TestMathIsTypesetFromTheBlogsOwnKaTeX(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/prose/")
	if p.fetched("katex") > 0 {
		t.Error("a page without math fetched KaTeX")
	}
	p.open("posts/math/")
	p.expect(`[$$(".katex").length, $$(".katex-display").length]`, []int{3, 1})
	p.expect(`[...document.fonts].some((font) => font.family === "KaTeX_Math" && font.status === "loaded")`, true)
	p.shows(".math:not(.typeset)", `\nosuch{x}`)
}

func TestTeXStaysReadableWithoutKaTeX(t *testing.T) {
	t.Parallel()
	p := host(t, sharedBlog(t))
	p.refuse("katex")
	p.open("posts/math/")
	p.mentions(".math:not(.typeset)", "O(N^2)")
}

func TestPinnedKaTeXIsTheNpmPackage(t *testing.T) {
	t.Parallel()
	katex := blog(nodeModules + "/katex")
	var about struct{ Version string }
	must(t, json.Unmarshal([]byte(katex.read(t, "package.json")), &about))
	template, err := os.ReadFile("../../templates/math.html")
	must(t, err)
	for _, name := range []string{"dist/katex.min.css", "dist/katex.min.js"} {
		sum := sha512.Sum384([]byte(katex.read(t, name)))
		digest := base64.StdEncoding.EncodeToString(sum[:])
		want := fmt.Sprintf(`katex@%s/%s" integrity="sha384-%s" crossorigin`, about.Version, name, digest)
		if !strings.Contains(string(template), want) {
			t.Errorf("templates/math.html lacks %s", want)
		}
	}
}
