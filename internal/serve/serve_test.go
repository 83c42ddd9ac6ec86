package serve

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
)

const (
	postFile = "content/2026-01-05-a.md"
	postPage = "/posts/a/"
	embedsP  = "[풀이](/solutions/p/)\n"
)

// printing returns a solution that prints a word.
func printing(word string) string {
	return fmt.Sprintf("package main\n\nimport \"os\"\n\nfunc main() { os.Stdout.WriteString(%q) }\n", word)
}

// keepReading asks for each path again and again, until stop is called. Each answer must be whole.
func keepReading(p *preview, textByPath map[string]string) (stop func()) {
	stopped := make(chan struct{})
	var readers sync.WaitGroup
	for path, text := range textByPath {
		readers.Go(func() {
			for {
				if err := p.check(path, http.StatusOK, text); err != nil {
					p.t.Error(err)
					return
				}
				select {
				case <-stopped:
					return
				case <-time.After(5 * time.Millisecond): // the builds need the cores too
				}
			}
		})
	}
	return func() {
		close(stopped)
		readers.Wait()
	}
}

func TestReadersGetTheLastGoodSiteWhileTheWholeBlogIsBroken(t *testing.T) {
	t.Parallel()
	good := filestest.Files{
		"pulgo.toml":          "base_url = 'https://name.example/'",
		"templates/head.html": "<!-- 머리 -->",
		"static/note.txt":     "쪽지",
		postFile:              embedsP,
		"solutions/p/main.go": printing("하나"),
		"solutions/p/1.in":    "1",
		"solutions/p/1.out":   "하나",
	}
	dir := filestest.Blog(t, good).Disk()
	p := startPreview(t, dir)
	post, home := p.open(postPage), p.open("/")
	post.awaitText("예제 통과")
	defer keepReading(p, map[string]string{
		postPage:                    "예제 통과",
		"/":                         "</html>",
		"/solutions/p/main.go.html": "하나",
		"/feed.xml":                 "</rss>",
		"/note.txt":                 "쪽지",
	})()

	for i, fault := range []struct {
		file, text string
		code       diag.Code
	}{
		{"templates/head.html", "{{.None}}", "template-failed"},
		{"pulgo.toml", "title =", "bad-toml"},
	} {
		save(t, dir, fault.file, fault.text)
		broken := post.awaitFault(fault.code)
		if !broken.IsStale || !home.awaitFault(fault.code).IsStale {
			t.Errorf("while %s is broken, a page is not told that it is out of date", fault.file)
		}
		p.wantPage(postPage, "version="+url.QueryEscape(broken.Version))

		save(t, dir, fault.file, good[fault.file])
		edition := fmt.Sprintf("%d번째로 고친 글", i+1)
		save(t, dir, postFile, edition+"\n\n"+embedsP)
		mended := post.awaitText(edition)
		home.awaitText(edition)
		if mended.Version == broken.Version || mended.IsStale {
			t.Errorf("after %s was mended, no page was told to reload", fault.file)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "public")); !os.IsNotExist(err) {
		t.Errorf("the preview made public/: %v", err)
	}
}

func TestAPreviewCountsNoVisit(t *testing.T) {
	t.Parallel()
	p := startPreview(t, filestest.Blog(t, filestest.Files{"pulgo.toml": "analytics.google = 'G-ABC123'", postFile: "본문"}).Disk())
	p.wantPage(postPage, "본문")
	if p.check(postPage, http.StatusOK, "G-ABC123") == nil {
		t.Error("the preview loads the analytics")
	}
}

func TestABrokenPostIsShownAsItIsAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	const otherFile, otherPage = "content/2026-01-06-b.md", "/posts/b/"
	good := filestest.Files{
		postFile:              embedsP,
		otherFile:             "다른 글",
		"solutions/p/main.go": printing("하나"),
		"solutions/p/1.in":    "1",
		"solutions/p/1.out":   "하나",
	}
	dir := filestest.Blog(t, good).Disk()
	p := startPreview(t, dir)
	post, other := p.open(postPage), p.open(otherPage)
	for i, fault := range []struct {
		file, text string
		code       diag.Code
		shows      string
	}{
		{postFile, "[풀이](/solutions/none/)", "bad-target", "넣지 못한 링크"},
		{"solutions/p/main.go", printing("둘"), "failing-case", "틀렸습니다"},
		{"solutions/p/main.go", "package main\n\nfunc main() { none() }\n", "compile-error", "컴파일 에러"},
	} {
		post.awaitText("예제 통과")
		save(t, dir, fault.file, fault.text)
		if broken := post.awaitFault(fault.code); hasCode(broken.Elsewhere, fault.code) {
			t.Errorf("%s is told twice", fault.code)
		}
		p.wantPage(postPage, fault.shows)
		if p.check(postPage, http.StatusOK, "예제 통과") == nil {
			t.Errorf("in spite of %s, the page says that the solution passes", fault.code)
		}

		edition := fmt.Sprintf("%d번째로 고친 글", i+1)
		save(t, dir, otherFile, edition)
		other.await("its new text, with the fault elsewhere", func(e news) bool {
			isSound := e.Faults == nil && !e.IsStale
			return isSound && hasCode(e.Elsewhere, fault.code) && p.check(otherPage, http.StatusOK, edition) == nil
		})
		save(t, dir, fault.file, good[fault.file])
	}
}

func TestABrokenPostGivesAwayNoPrivateFile(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{
		postFile:       "[풀이](/solutions/none/)\n\n[하나](.env) [둘](../notes.txt) ![셋](/.env)",
		"content/.env": "비밀",
		".env":         "비밀",
		"notes.txt":    "비밀",
	}).Disk()
	p := startPreview(t, dir)
	p.open(postPage).awaitFault("bad-target")
	for _, path := range []string{postPage + ".env", postPage + "notes.txt", "/.env", "/notes.txt", "/" + postFile} {
		must(t, p.check(path, http.StatusNotFound, "</html>"))
	}
	must(t, p.check(pagePrefix+"../state.go", http.StatusBadRequest, ""))
}

func TestAPageIsToldOfWarnings(t *testing.T) {
	t.Parallel()
	p := startPreview(t, filestest.Blog(t, filestest.Files{postFile: "[글](none.md)"}).Disk())
	p.open(postPage + "index.html").awaitFault("broken-link")
	p.open("/").await("the warning as another's", func(e news) bool {
		return e.Faults == nil && hasCode(e.Elsewhere, "broken-link")
	})
}

func TestPagesAreToldWhileTheJudgeWorks(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{
		postFile:                   embedsP,
		"solutions/p/problem.toml": "time_limit = '60s'", // it is the next save that ends the run
		"solutions/p/main.go":      "package main\n\nimport \"time\"\n\nfunc main() { time.Sleep(time.Hour) }\n",
		"solutions/p/1.in":         "1",
		"solutions/p/1.out":        "하나",
	}).Disk()
	p := startPreview(t, dir)
	post := p.open(postPage)
	post.await("the judge's progress", func(e news) bool { return e.Judging != nil && *e.Judging == progress{0, 1} })
	p.accepts = "text/html"
	must(t, p.check(postPage, http.StatusServiceUnavailable, "live.js"))

	save(t, dir, "solutions/p/main.go", printing("하나"))
	post.await("the end of judging", func(e news) bool { return e.Judging == nil })
	p.wantPage(postPage, "예제 통과")
}

func TestADraftsErrorsLieOverItsOwnPageOnly(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{
		"pulgo.toml": "base_url = 'https://name.example/blog/'",
		postFile:     "---\ntitle: 쓰다 만 글\ndraft: true\n---\n" + embedsP,
	}).Disk()
	p := startPreview(t, dir)
	p.open("/blog" + postPage).awaitFault("bad-target")
	p.open("/blog/").awaitText("쓰다 만 글")
	p.wantPage("/", "쓰다 만 글")
	must(t, p.check(postPage, http.StatusNotFound, "</html>"))
}

func TestProseThatFallsBehindItsCodeLiesOverThePage(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("git"); err != nil {
		t.Skip(err)
	}
	const program = "package main\n\nfunc main() {\n\tsum := 1\n\tprintln(sum)\n}\n"
	dir := filestest.Blog(t, filestest.Files{
		postFile:              "`sum`을 센다.\n\n```go from=/solutions/p/main.go\nfunc main() {\n```\n",
		"solutions/p/main.go": program,
	}).Disk()
	p := startPreview(t, dir)
	post := p.open(postPage)
	post.awaitText("센다")

	// The first commit is made while the preview runs.
	for _, command := range []string{"init", "add solutions", "-c user.name=a -c user.email=a@example.com commit -m a"} {
		git := exec.Command("git", strings.Fields(command)...)
		git.Dir = dir
		git.Env = append(git.Environ(), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull)
		must(t, git.Run())
	}
	save(t, dir, "solutions/p/main.go", strings.ReplaceAll(program, "sum", "total"))
	post.awaitFault("stale-name")
	save(t, dir, "solutions/p/main.go", strings.ReplaceAll(program, "main() {", "main() { // 시작"))
	post.awaitFault("stale-quotation")
}

func TestAnErrorEndsWhenAnEmbedsTargetAppears(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{postFile: embedsP}).Disk()
	p := startPreview(t, dir)
	post := p.open(postPage)
	post.awaitFault("bad-target")
	p.wantPage(postPage, "넣지 못한 링크")

	save(t, dir, "solutions/p/main.go", printing("하나"))
	post.awaitText("하나")
}

func TestAnErrorEndsWhenALinksTargetAppears(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{"content/.keep": ""}).Disk()
	filestest.Symlink(t, filepath.Join("texts", "a.txt"), filepath.Join(dir, postFile))
	post := startPreview(t, dir).open(postPage)
	post.awaitFault("bad-symlink")

	save(t, dir, "content/texts/a.txt", "찾은 글")
	post.awaitText("찾은 글")
	save(t, dir, "content/texts/a.txt", "고친 글")
	post.awaitText("고친 글")
}

func TestAnErrorEndsWhenTheFolderOfALinkedContentAppears(t *testing.T) {
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	filestest.Symlink(t, filepath.Join(elsewhere, "content"), filepath.Join(dir, "content"))
	post := startPreview(t, dir).open(postPage)
	post.awaitFault("bad-symlink")

	save(t, elsewhere, postFile, "찾은 글")
	post.awaitText("찾은 글")
	save(t, elsewhere, postFile, "고친 글")
	post.awaitText("고친 글")
}

func TestLinkedSettingsAreFollowed(t *testing.T) {
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	save(t, elsewhere, "settings.toml", "title = '첫 이름'")
	filestest.Symlink(t, filepath.Join(elsewhere, "settings.toml"), filepath.Join(dir, "pulgo.toml"))
	home := startPreview(t, dir).open("/")
	home.awaitText("첫 이름")

	save(t, elsewhere, "settings.toml", "title =")
	home.awaitFault("bad-toml")
	save(t, elsewhere, "settings.toml", "title = '새로 지은 이름'")
	home.awaitText("새로 지은 이름")
}

func TestAnErrorEndsWhenAToolchainAppears(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the runtime is a link to sh")
	}
	shell, err := exec.LookPath("sh")
	must(t, err)
	bin := t.TempDir()
	t.Setenv("PATH", bin+string(filepath.ListSeparator)+os.Getenv("PATH"))
	dir := filestest.Blog(t, filestest.Files{
		"pulgo.toml":          "[languages.shell]\nextensions = ['.sh']\nrun = ['late-shell', '{source}']",
		postFile:              embedsP,
		"solutions/p/main.sh": "echo 1\n",
		"solutions/p/1.in":    "1\n",
		"solutions/p/1.out":   "1\n",
	}).Disk()
	post := startPreview(t, dir).open(postPage)
	post.awaitFault("no-toolchain")

	filestest.Symlink(t, shell, filepath.Join(bin, "late-shell"))
	post.awaitText("예제 통과")
}

func TestAnErrorEndsWhenTheFolderOfALinkedContentComesBack(t *testing.T) {
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	target := filepath.Join(elsewhere, "content")
	save(t, elsewhere, postFile, "처음 글")
	filestest.Symlink(t, target, filepath.Join(dir, "content"))
	post := startPreview(t, dir).open(postPage)
	post.awaitText("처음 글")

	must(t, os.RemoveAll(target))
	post.awaitFault("bad-symlink")
	save(t, elsewhere, postFile, "돌아온 글")
	post.awaitText("돌아온 글")
}
