//go:build all

package browser

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	overlay      = "#pulgo-overlay"
	closeButton  = overlay + " button"
	statusLine   = "#pulgo-status"
	onlyTheDraft = "1 warning elsewhere" // the status of a sound page, since the blog has a draft that fails

	sumPost  = "content/2026-01-05-sum.md"
	solution = "solutions/boj/1000/main.go"
)

// A server is a running `pulgo serve`.
type server struct {
	origin string
	stop   func()
}

func serve(t *testing.T, b blog, port string, env ...string) server {
	t.Helper()
	cmd := exec.Command(pulgo, "-C", string(b), "serve", "--port", port)
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	stop := sync.OnceFunc(func() {
		if err := cmd.Process.Signal(os.Interrupt); err != nil { // Windows has no such signal
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait() // it was told to end
	})
	t.Cleanup(stop)
	first, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	go io.Copy(io.Discard, out) //nolint:errcheck // only so that the server never blocks
	return server{regexp.MustCompile(`http://localhost:\d+`).FindString(first), stop}
}

// A preview is a server on testdata/preview.txtar, with a tab on it.
type preview struct {
	*tab
	blog   blog
	server server
}

// newPreview lets each of the edits change the blog before the server starts.
func newPreview(t *testing.T, edits ...func(blog)) preview {
	t.Helper()
	b := blog(t.TempDir())
	b.unpack(t, "preview.txtar")
	for _, edit := range edits {
		edit(b)
	}
	s := serve(t, b, "0")
	p := preview{newTab(t, s.origin), b, s}
	p.open("posts/sum/")
	p.expect(`$("main") !== null || shown("`+overlay+`").length > 0`, true) // the judge is done
	p.isAt("posts/sum/")
	return p
}

func (p preview) edit(name, old, with string) {
	p.Helper()
	p.blog.edit(p.T, name, old, with)
}

func (b blog) edit(t *testing.T, name, old, with string) {
	t.Helper()
	before, after, found := strings.Cut(b.read(t, name), old)
	if !found {
		t.Fatalf("%s does not hold %q", name, old)
	}
	b.write(t, name, before+with+after)
}

func paragraphs(word string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "\n%s 문단 %d.\n", word, i)
	}
	return text.String()
}

func TestPreviewReloadsOnEachKindOfSave(t *testing.T) {
	t.Parallel()
	p := newPreview(t)
	p.edit(sumPost, "처음 문장", "고친 문장")
	p.mentions(".prose", "고친 문장")

	p.edit(solution, "a + b", "b + a")
	p.mentions(".pulgo-code", "b + a")

	p.edit("solutions/boj/1000/samples/1.in", "20 3", "19 4")
	p.mentions(".streams", "19 4")

	p.edit("pulgo.toml", "처음 이름", "새 이름")
	p.shows(".brand", "새 이름")

	p.blog.write(t, "templates/date.html", "어느 날")
	p.mentions(".byline", "어느 날")

	p.blog.write(t, "templates/mine.css", "h1 { opacity: 0.5 }")
	p.expect(`getComputedStyle($("h1")).opacity`, "0.5")

	for _, text := range []string{"한 번 바꿈", "두 번 바꿈"} { // a watch on the file itself would see only the first
		p.blog.write(t, sumPost+"~", "---\ntitle: "+text+"\n---\n")
		must(t, os.Rename(p.blog.path(sumPost+"~"), p.blog.path(sumPost)))
		p.shows("h1", text)
	}

	p.open("posts/new/")
	p.shows("h1", "없는 페이지")
	for _, title := range []string{"새 폴더", "그 안에서 고침"} {
		p.blog.write(t, "content/2026/02/2026-02-02-new.md", "---\ntitle: "+title+"\n---\n")
		p.shows("h1", title)
	}
	if _, err := os.Stat(p.blog.path("public")); err == nil {
		t.Error("the preview wrote public/")
	}
}

func TestPreviewKeepsThePlaceAsLateContentComes(t *testing.T) {
	t.Parallel()
	const top = `Math.round($$("p").find((p) => p.textContent === "긴 문단 50.").getBoundingClientRect().top / 10)`
	p := newPreview(t, func(b blog) { b.write(t, sumPost, b.read(t, sumPost)+paragraphs("긴", 100)) })
	addLate := func() {
		eval[any](p.tab, `document.body.style.overflowAnchor = "none"; // as in Safari
			$("h1").insertAdjacentHTML("afterend", '<div style="height: 900px"><textarea></textarea></div>')`)
	}
	addLate()
	p.fill("textarea", "늦게 온 칸")
	eval[any](p.tab, `scrollBy(0, (%s - 20) * 10)`, top)
	p.expect(top, 20)
	p.edit(sumPost, "처음 문장", "고친 문장")
	p.mentions(".prose", "고친 문장")
	p.expect(top, 20)
	addLate()
	p.expect(`$("textarea").value`, "늦게 온 칸")
	p.expect(top, 20)

	// Once the author has moved, it is the new place that counts.
	eval[any](p.tab, `new Promise((resolve) => { addEventListener("scroll", () => resolve()); scrollBy(0, 100) })`)
	p.edit(sumPost, "고친 문장", "또 고친 문장")
	p.mentions(".prose", "또 고친 문장")
	p.expect(top, 10)
}

func TestPreviewKeepsOnlyWhatWasTypedOfALongInput(t *testing.T) {
	t.Parallel()
	const input, sample = `$("textarea").value`, "solutions/boj/1000/samples/1.in"
	long := "20 3\n" + strings.Repeat("0\n", 100)
	p := newPreview(t, func(b blog) {
		b.write(t, sample, long)
		b.edit(t, sumPost, "1000/)", `1000/samples/1.in "run")`)
	})
	p.click("textarea")
	p.expect(input, long)
	p.edit(sample, "20 3", "19 4")
	p.expect(input+`.slice(0, 4)`, "19 4")

	p.isAt("posts/sum/")
	p.click("textarea")
	p.expect(input+`.length`, len(long))
	p.fill("textarea", "1000 234")
	p.edit(sumPost, "처음 문장", "고친 문장")
	p.mentions(".prose", "고친 문장")
	p.isAt("posts/sum/")
	p.click("[type=submit]")
	p.mentions("form pre", "1234")
}

func TestPreviewShowsFaultsOverThePage(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.write(t, "templates/date.html", "\n{{.Title}}") })
	for _, c := range []struct {
		file, good, bad string
		says            []string
		status, page    string
	}{
		{solution, "a + b", "a - b", []string{"solutions/boj/1000/", "23", "17"}, "1 error here", "a - b"},
		{solution, "a + b", "a + c", []string{solution + ":8:", "undefined: c"}, "1 error here", "a + c"},
		{sumPost, "boj/1000", "boj/<i>", []string{sumPost + ":7:", "<i>"}, "1 error here", "넣지 못한 링크"},
		{sumPost, "처음 문장", "[링크](none.md)", []string{sumPost + ":5: warning:"}, "1 warning here", "링크"},
		{"templates/date.html", ".Title", ".Nothing", []string{"templates/date.html:2:", "Nothing"}, "Out of date", "a + b"},
		{"pulgo.toml", "title", "titel", []string{"pulgo.toml:1:"}, "Out of date", "a + b"},
	} {
		p.edit(c.file, c.good, c.bad)
		for _, text := range c.says {
			p.mentions(overlay, text)
		}
		p.open("posts/sum/")
		p.mentions(overlay, c.says[0])
		p.mentions(".prose", c.page)
		p.click(closeButton)
		p.shows(overlay)
		p.mentions(statusLine, c.status)
		p.edit(c.file, c.bad, c.good)
		p.shows(statusLine, onlyTheDraft)
		p.shows(overlay)
	}
}

func TestAClosedOverlayOpensOnlyForANewFault(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.edit(t, sumPost, "처음 문장", "처음 [링크](none.md)") })
	p.mentions(overlay, "none.md")
	p.press(kb.Escape)
	p.shows(overlay)

	p.edit(sumPost, "처음", "고친 문장.\n\n")
	p.mentions(".prose", "고친 문장")
	p.mentions(statusLine, "1 warning here")
	p.shows(overlay)

	p.edit(sumPost, "고친 문장", "[다른 링크](other.md)")
	p.mentions(overlay, "other.md")
}

func TestPreviewSaysWhenItJudgesAndWhenTheServerIsGone(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.write(t, "solutions/boj/1000/problem.toml", "time_limit = '60s'") })
	p.edit(solution, "var a, b int", "var a, b int; for {}") // the next save ends it
	p.mentions(statusLine, "Judging")
	p.edit(solution, "; for {}", " // 고침")
	p.mentions(".prose", "// 고침")
	p.shows(statusLine, onlyTheDraft)

	p.server.stop()
	p.mentions(statusLine, "The server is gone")
	p.edit(sumPost, "처음 문장", "그사이에 고친 문장")
	_, port, _ := strings.Cut(p.origin, "localhost:")
	serve(t, p.blog, port)
	p.mentions(".prose", "그사이에 고친 문장")
	p.shows(statusLine, onlyTheDraft)
}

func TestThePanelSpeaksKorean(t *testing.T) {
	t.Parallel()
	b := blog(t.TempDir())
	b.unpack(t, "preview.txtar")
	b.edit(t, sumPost, "처음 문장", "[링크](none.md)")
	s := serve(t, b, "0", "PULGO_LANG=ko")
	p := newTab(t, s.origin)
	p.open("posts/sum/")
	p.mentions(overlay, sumPost+":5: 경고: 깨진 링크입니다")
	p.mentions(statusLine, "여기에 경고 1개")
	p.expect(`$("#pulgo-preview").lang`, "ko")
	p.mentions(overlay, "블로그의 다른 곳")
	p.mentions(closeButton, "닫기")
	s.stop()
	p.mentions(statusLine, "서버가 꺼졌습니다")
}

func TestPreviewOfABlogThatWasNeverGood(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.edit(t, "pulgo.toml", "title", "titel") })
	p.mentions(overlay, "titel")
	p.edit("pulgo.toml", "titel", "title")
	p.shows("h1", "덧셈")
}

func TestADraftsFailureOpensTheOverlayOnThatDraftOnly(t *testing.T) {
	t.Parallel()
	p := newPreview(t)
	p.shows("h1", "덧셈")
	p.shows(statusLine, onlyTheDraft)
	p.shows(overlay)
	p.click(statusLine + " button")
	p.mentions(overlay, "Elsewhere in the blog")
	p.open("posts/초안/")
	p.mentions(overlay, "wanted")
	p.mentions(overlay, "actual")
	p.edit("solutions/boj/1001/main.go", "actual", "wanted")
	p.mentions(".pulgo-case .pulgo-verdict", "예제 통과")
	p.shows(overlay)
}
