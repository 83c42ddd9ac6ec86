package blog

import (
	"encoding/xml"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge/sandbox"
)

func TestMain(m *testing.M) {
	if !sandbox.ServeIfWarden() {
		os.Exit(m.Run())
	}
}

func noProgress(int, int) {}

func open(t *testing.T, dir string, fresh bool) *Blog {
	t.Helper()
	b, err := Open(dir, fresh)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	return b
}

// save writes a file, or removes it if text is "". It returns the paths that a watcher would report.
func save(t *testing.T, dir, name, text string) (changed []string) {
	t.Helper()
	disk := filepath.Join(dir, name)
	for path := disk; len(changed) == 0 || !exists(path); path = filepath.Dir(path) {
		changed = append(changed, path)
	}
	if err := os.RemoveAll(disk); err != nil {
		t.Fatal(err)
	}
	if text != "" {
		filestest.Write(t, dir, filestest.Files{name: text})
	}
	return changed
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// built returns the site's files and its faults. For comparison, the faults are among the files too, as "faults".
func built(t *testing.T, b *Blog) (map[string]string, diag.List) {
	t.Helper()
	o, err := b.Build(t.Context(), Options{Now: testTime, Progress: noProgress})
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{"faults": fmt.Sprint(o.Faults)}
	for name, content := range o.Site.Files {
		text, err := content()
		if err != nil {
			t.Fatal(err)
		}
		files[string(name)] = text
	}
	return files, o.Faults
}

// After any edits, a blog that stays open, as under serve, and one that is
// opened again with the cache both give exactly what a fresh build gives.
func testRandomEdits(t *testing.T, edits int) {
	solution := func(text string) string {
		const head = "package main\n\nimport (\n\t\"os\"\n\t\"solutions/lib\"\n)\n\n"
		return head + fmt.Sprintf("func main() { os.Stdout.WriteString(%q + lib.End) }\n", text)
	}
	versions := []struct {
		name  string
		texts []string // the first is the one to start with
	}{
		{"solutions/p/main.go", []string{
			solution("1 2"), solution("1 2 "), solution("1  2"), "//pulgo:expect WA\n" + solution("3"),
		}},
		{"solutions/lib/lib.go", []string{"package lib\n\nconst End = \"\"", "package lib\n\nconst End = \"\\n\\n\""}},
		{"solutions/p/samples/1.in", []string{"1", "2"}},
		{"solutions/p/samples/1.out", []string{"1 2", "", "1 2\r\n"}},
		{"solutions/p/tests/2.in", []string{"", "x"}},
		{"solutions/p/problem.toml", []string{"", `compare = "tokens"`, `compare = "none"`, `title = "제목"`}},
		{"content/2026-01-05-a.md", []string{
			"[a](/solutions/p/)", "# 제목\n\n[a](/solutions/p/main.go#main)\n\n[b](new/2026-01-06-b.md)",
		}},
		{"content/new/2026-01-06-b.md", []string{"", "---\ntags: x\n---\n[a](/solutions/p/samples/)", "---\ndraft: true\n---"}},
		{"pulgo.toml", []string{"", `permalink = "/:year/:slug/"`, `base_url = "https://a.example/b/"`}},
		{"templates/extra.css", []string{"", "p {}"}},
	}
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	other := t.TempDir() // for fresh builds, which would refill the cache
	for _, v := range versions {
		save(t, root, v.name, v.texts[0])
		save(t, other, v.name, v.texts[0])
	}
	live := open(t, root, false)
	random := rand.New(rand.NewPCG(3, 4))
	sites := 0
	for i := range edits {
		want, faults := built(t, open(t, other, true))
		for kind, b := range map[string]*Blog{"live": live, "cached": open(t, root, false)} {
			got, _ := built(t, b)
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("after %d edits, the %s build differs:\n%s", i, kind, diff)
			}
		}
		if !slices.ContainsFunc(faults, func(d diag.Diagnostic) bool { return d.Code == "failing-case" }) {
			sites++
		}
		v := versions[random.IntN(len(versions))]
		text := v.texts[random.IntN(len(v.texts))]
		save(t, other, v.name, text)
		if err := live.Forget(save(t, root, v.name, text)); err != nil {
			t.Fatal(err)
		}
	}
	if sites < edits/3 {
		t.Errorf("only %d of %d builds were of a right solution", sites, edits)
	}
}

func TestCachedBuildEqualsFresh(t *testing.T) { testRandomEdits(t, 5) }

func TestFeedIsValidAndLongTextsAreCut(t *testing.T) {
	const echo = `package main

import (
	"io"
	"os"
)

func main() { os.Stdout.WriteString("\xff\x00"); io.Copy(os.Stdout, os.Stdin) }`
	dir := t.TempDir()
	long := strings.Repeat("<줄>\n", 100)
	for name, text := range map[string]string{
		"pulgo.toml":              `base_url = "https://a.example/b/"`,
		"content/2026-01-05-a.md": "---\ntitle: a\x01]]>\n---\n\x0b\x1b\ufffe 글[^1]\n\n[a](/solutions/p/)\n\n[^1]: 주",
		"solutions/p/1.in":        long,
		"solutions/p/main.go":     echo,
	} {
		save(t, dir, name, text)
	}
	files, _ := built(t, open(t, dir, false))
	var feed struct {
		Body string `xml:"channel>item>description"`
	}
	if err := xml.Unmarshal([]byte(files["feed.xml"]), &feed); err != nil {
		t.Fatal(err)
	}
	links := strings.Count(feed.Body, `href="`)
	wholeLinks := strings.Count(feed.Body, `href="https://a.example/b/`)
	if links < 4 || links != wholeLinks || strings.Contains(feed.Body, "<button") {
		t.Errorf("the feed has controls or partial addresses:\n%s", feed.Body)
	}
	page := files["posts/a/index.html"]
	lines := strings.Count(page, "&lt;줄&gt;")
	linksToWholeText := strings.Contains(page, `href="/b/solutions/p/main.go.1.out.txt">전체 보기`)
	if lines != 2*40 || !linksToWholeText || strings.Contains(page, "통과") {
		t.Errorf("the page shows %d lines:\n%s", lines, page)
	}
	if files["solutions/p/main.go.1.in.txt"] != long || files["solutions/p/main.go.1.out.txt"] != "\xff\x00"+long {
		t.Error("the whole texts are not the input and the output")
	}
}

var testTime = time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC)
