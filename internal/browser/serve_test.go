//go:build all

package browser

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

const (
	overlay  = "#pulgo-overlay"
	sumPost  = "content/2026-01-05-sum.md"
	solution = "solutions/boj/1000/main.go"
)

// A preview is `pulgo serve` on testdata/preview.txtar, with a tab on it.
type preview struct {
	*tab
	blog blog
}

// newPreview lets each of the edits change the blog before the server starts.
func newPreview(t *testing.T, edits ...func(blog)) preview {
	t.Helper()
	b := blog(t.TempDir())
	b.unpack(t, "preview.txtar")
	for _, edit := range edits {
		edit(b)
	}
	server := exec.Command(pulgo, "-C", string(b), "serve", "--port", "0")
	out, err := server.StdoutPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() {
		if err := server.Process.Signal(os.Interrupt); err != nil { // Windows has no such signal
			_ = server.Process.Kill()
		}
		_ = server.Wait() // it was told to end
	})
	first, err := bufio.NewReader(out).ReadString('\n')
	must(t, err)
	go io.Copy(io.Discard, out) //nolint:errcheck // only so that the server never blocks
	origin := regexp.MustCompile(`http://localhost:\d+`).FindString(first)
	p := preview{tab: newTab(t, origin), blog: b}
	p.open("posts/sum/")
	return p
}

func (p preview) edit(name, old, with string) {
	p.Helper()
	p.blog.write(p.T, name, strings.Replace(p.blog.read(p.T, name), old, with, 1))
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

func TestPreviewReloadsInPlace(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.write(t, sumPost, b.read(t, sumPost)+strings.Repeat("\n긴 글.\n", 100)) })
	eval[any](p.tab, `scrollTo(0, 1500)`)
	p.edit(sumPost, "처음 문장", "고친 문장")
	p.mentions(".prose", "고친 문장")
	p.expect(`scrollY`, 1500)
}

func TestPreviewShowsErrorsOverTheLastGoodPage(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.write(t, "templates/date.html", "\n{{.Title}}") })
	for _, c := range []struct {
		file, good, bad string
		says            []string
	}{
		{solution, "a + b", "a - b", []string{"solutions/boj/1000/", "23", "17"}},
		{solution, "a + b", "a + c", []string{solution + ":8:", "undefined: c"}},
		{sumPost, "boj/1000", "boj/<i>", []string{sumPost + ":7:", "<i>"}},
		{"templates/date.html", ".Title", ".Nothing", []string{"templates/date.html:2:", "Nothing"}},
		{"pulgo.toml", "title", "titel", []string{"pulgo.toml:1:"}},
	} {
		p.edit(c.file, c.good, c.bad)
		for _, text := range c.says {
			p.mentions(overlay, text)
		}
		p.open("posts/sum/")
		p.mentions(overlay, c.says[0])
		p.mentions(".pulgo-code", "a + b")
		p.edit(c.file, c.bad, c.good)
		p.expect(`document.readyState === "complete" && shown("`+overlay+`")`, []string{})
	}
}

func TestPreviewOfABlogThatWasNeverGood(t *testing.T) {
	t.Parallel()
	p := newPreview(t, func(b blog) { b.write(t, "solutions/boj/1000/samples/1.out", "99\n") })
	p.mentions(overlay, "99")
	p.edit("solutions/boj/1000/samples/1.out", "99", "23")
	p.shows("h1", "덧셈")
}

func TestADraftsFailureShowsOnThatDraftOnly(t *testing.T) {
	t.Parallel()
	p := newPreview(t)
	p.shows("h1", "덧셈")
	// An overlay that is absent may just be late, so ask the server what it tells this page.
	p.expect(`new Promise((resolve) => {
		const events = new EventSource("/.pulgo/events?page=" + location.pathname);
		events.onmessage = ({data}) => { events.close(); resolve(JSON.parse(data).faults ?? []) };
	})`, []any{})
	p.open("posts/초안/")
	p.mentions(overlay, "wanted")
	p.mentions(overlay, "actual")
	p.edit("solutions/boj/1001/main.go", "actual", "wanted")
	p.mentions(".pulgo-case .pulgo-verdict", "예제 통과")
	p.shows(overlay)
}
