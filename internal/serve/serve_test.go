package serve

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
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

func TestReadersGetTheLastGoodSiteWhileFilesAreSaved(t *testing.T) {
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
		{postFile, "[풀이](/solutions/none/)", "bad-target"},
		{"solutions/p/1.out", "둘", "failing-case"},
		{"solutions/p/main.go", "package main\n\nfunc main() { none() }\n", "compile-error"},
		{"templates/head.html", "{{.None}}", "template-failed"},
		{"pulgo.toml", "title =", "bad-toml"},
	} {
		save(t, dir, fault.file, fault.text)
		broken := post.awaitFault(fault.code)
		home.awaitFault(fault.code)
		p.wantPage(postPage, "version="+url.QueryEscape(broken.Version))

		save(t, dir, fault.file, good[fault.file])
		edition := fmt.Sprintf("%d번째로 고친 글", i+1)
		save(t, dir, postFile, edition+"\n\n"+embedsP)
		mended := post.awaitText(edition)
		home.awaitText(edition)
		if mended.Version == broken.Version {
			t.Errorf("after %s was mended, no page was told to reload", fault.file)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "public")); !os.IsNotExist(err) {
		t.Errorf("the preview made public/: %v", err)
	}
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

func TestAnErrorEndsWhenAnEmbedsTargetAppears(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{postFile: embedsP}).Disk()
	p := startPreview(t, dir)
	post := p.open(postPage)
	post.awaitFault("bad-target")
	must(t, p.check(postPage, http.StatusServiceUnavailable, "live.js"))

	save(t, dir, "solutions/p/main.go", printing("하나"))
	post.awaitText("하나")
}

func TestAnErrorEndsWhenALinksTargetAppears(t *testing.T) {
	t.Parallel()
	dir := filestest.Blog(t, filestest.Files{"content/.keep": ""}).Disk()
	symlink(t, filepath.Join("texts", "a.txt"), filepath.Join(dir, postFile))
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
	symlink(t, filepath.Join(elsewhere, "content"), filepath.Join(dir, "content"))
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
	symlink(t, filepath.Join(elsewhere, "settings.toml"), filepath.Join(dir, "pulgo.toml"))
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

	symlink(t, shell, filepath.Join(bin, "late-shell"))
	post.awaitText("예제 통과")
}

func TestAnErrorEndsWhenTheFolderOfALinkedContentComesBack(t *testing.T) {
	t.Parallel()
	dir, elsewhere := t.TempDir(), t.TempDir()
	target := filepath.Join(elsewhere, "content")
	save(t, elsewhere, postFile, "처음 글")
	symlink(t, target, filepath.Join(dir, "content"))
	post := startPreview(t, dir).open(postPage)
	post.awaitText("처음 글")

	must(t, os.RemoveAll(target))
	post.awaitFault("bad-symlink")
	save(t, elsewhere, postFile, "돌아온 글")
	post.awaitText("돌아온 글")
}
