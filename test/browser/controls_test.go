//go:build all

package browser

import (
	"crypto/sha512"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func grantClipboard(t *testing.T, p *tab) {
	t.Helper()
	_, err := chromedp.CallBrowser(p.ctx, cdp.Command[args, cdp.Empty]{Method: "Browser.grantPermissions"}, args{
		"permissions":      []string{"clipboardReadWrite", "clipboardSanitizedWrite"},
		"browserContextId": chromedp.FromContext(p.ctx).BrowserContextID,
	})
	must(t, err)
}

func TestTheFoldedBundleIsCopiedAsTheCommandPrintsIt(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.write(t, "content/2026-01-05-a.md", "[풀이](/solutions/p/)")
	b.write(t, "solutions/lib/lib.go", "package lib\n\n// Less는 <를 쓴다.\nfunc Less(a, b int) bool { return a < b }\n")
	b.write(t, "solutions/p/main.go", "package main\n\nimport \"solutions/lib\"\n\nfunc main() { println(lib.Less(1, 2)) }\n")
	b.build(t)
	printed, err := exec.Command(pulgo, "-C", string(b), "bundle", "solutions/p").Output()
	must(t, err)
	p := host(t, b)
	grantClipboard(t, p)
	p.open("posts/a/")
	p.click(".pulgo-bundle .copy")
	p.expect(`navigator.clipboard.readText()`, string(printed))
}

func TestCopyGivesExactlyTheText(t *testing.T) {
	t.Parallel()
	b := sharedBlog(t)
	p := host(t, b)
	grantClipboard(t, p)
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

func TestPinnedLibrariesAreTheNpmPackages(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ template, library, file string }{
		{"math.html", "katex", "dist/katex.min.css"},
		{"math.html", "katex", "dist/katex.min.js"},
		{"mermaid.html", "mermaid", "dist/mermaid.min.js"},
	} {
		library := blog(nodeModules + "/" + c.library)
		var about struct{ Version string }
		must(t, json.Unmarshal([]byte(library.read(t, "package.json")), &about))
		template, err := os.ReadFile("../../templates/builtin/" + c.template)
		must(t, err)
		sum := sha512.Sum384([]byte(library.read(t, c.file)))
		digest := base64.StdEncoding.EncodeToString(sum[:])
		want := fmt.Sprintf(`%s@%s/%s" integrity="sha384-%s" crossorigin`, c.library, about.Version, c.file, digest)
		if !strings.Contains(string(template), want) {
			t.Errorf("templates/%s lacks %s", c.template, want)
		}
	}
}

func TestDiagramsAreDrawnInTheColoursOfThePage(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.write(t, "pulgo.toml", `mermaid = "mermaid"`)
	b.write(t, "static/mermaid/mermaid.min.js", blog(nodeModules).read(t, "mermaid/dist/mermaid.min.js"))
	b.write(t, "content/2026-01-05-plain.md", "글뿐이다.")
	b.write(t, "content/2026-01-06-drawn.md", "```mermaid\ngraph LR\n  시작 --> 끝\n```\n\n```mermaid\n엉터리\n```\n")
	b.build(t)
	p := host(t, b)
	p.open("posts/plain/")
	if p.fetched("mermaid", "diagrams") > 0 {
		t.Error("a page without a diagram fetched Mermaid")
	}
	p.refuse("mermaid/")
	p.open("posts/drawn/")
	p.mentions(".prose pre", "시작 --> 끝")

	p.refuse("")
	p.open("posts/drawn/")
	p.shows(".diagram .node", "시작", "끝")
	p.shows(".prose pre", "엉터리\n")
	p.mentions(".pulgo-broken", "그리지 못했습니다")
	const isLight = `getComputedStyle($(".diagram .node rect")).fill.match(/\d+/)[0] > 128`
	p.expect(isLight, true)
	p.click("#pulgo-theme")
	p.expect(isLight, false)
	p.shows(".diagram .node", "시작", "끝")
}

func TestADrawingHasALightGroundInTheDark(t *testing.T) {
	t.Parallel()
	p := visit(t, "posts/prose/")
	p.shows("figcaption", "그림 설명")
	p.click("#pulgo-theme")
	p.expect(`getComputedStyle($("figure img")).backgroundColor`, "rgb(242, 242, 242)")
}
