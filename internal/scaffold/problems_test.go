package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/post"
)

// start starts the problems that words name, and returns their post and all the blog's files.
func start(t *testing.T, dir, words string, r Request) (string, filestest.Files) {
	t.Helper()
	root := filestest.Open(t, dir)
	cfg, _ := config.Load(root)
	var err error
	if r.Problems, err = ParseProblems(cfg, strings.Fields(words)); err != nil {
		t.Fatal(err)
	}
	name, _, err := Start(root, cfg, r)
	if err != nil {
		t.Fatal(err)
	}
	return name, filestest.Read(t, dir)
}

func TestADraftIsDatedInTheBlogsZoneAndStartedOnce(t *testing.T) {
	dir, sundayNight := t.TempDir(), time.Date(2026, 1, 4, 20, 0, 0, 0, time.UTC)
	for _, now := range []time.Time{sundayNight, sundayNight.AddDate(0, 0, 3)} {
		if name, _ := start(t, dir, "boj 1", Request{Now: now}); name != "content/2026-01-05-boj-1.md" {
			t.Errorf("on %v: got %s", now, name)
		}
	}
}

func TestAnyTitleReadsBackAsTyped(t *testing.T) {
	const title = `A: "B" #1 \ ${dir} <i> 'C'`
	dir := t.TempDir()
	start(t, dir, "boj 1", Request{Title: title + "\n", Now: time.Now()})
	root := filestest.Open(t, dir)
	cfg, _ := config.Load(root)
	posts, _ := post.Load(root, cfg)
	if p := posts[0]; p.Title != "[백준] 1 - "+title || !p.Draft || p.Faults != nil {
		t.Errorf("got %q, draft: %v, %v", p.Title, p.Draft, p.Faults)
	}
}

func TestASolvedProblemGetsNoSkeleton(t *testing.T) {
	root := filestest.Blog(t, filestest.Files{"solutions/boj/1/my code.py": "print(1)", "solutions/boj/1/test/sample-1.in": "1"})
	name, files := start(t, root.Disk(), "boj 1", Request{})
	if len(files) != 4 { // those two, problem.toml and the draft
		t.Errorf("got %q", files)
	}
	for _, link := range []string{"(/solutions/boj/1/my%20code.py)", "(/solutions/boj/1/test/)"} {
		if !strings.Contains(files[name], link) {
			t.Errorf("the draft lacks %s:\n%s", link, files[name])
		}
	}
}

func TestAddingToAPostKeepsItsTextLineEndsAndPermissions(t *testing.T) {
	saved, _ := korean.EUCKR.NewEncoder().String("# 이번 주\r\n\r\n[풀이](/solutions/boj/10/)")
	dir := filestest.Blog(t, filestest.Files{"content/a.md": saved, "templates/new/section.md": "## ${number}\n"}).Disk()
	mode := func() os.FileMode {
		info, err := os.Stat(filepath.Join(dir, "content", "a.md"))
		if err != nil {
			t.Fatal(err)
		}
		return info.Mode()
	}
	if err := os.Chmod(filepath.Join(dir, "content", "a.md"), 0o600); err != nil {
		t.Fatal(err)
	}
	before := mode()
	_, files := start(t, dir, "boj 1 10", Request{Post: "content/a.md"})
	if got, want := files["content/a.md"], "# 이번 주\r\n\r\n[풀이](/solutions/boj/10/)\r\n\r\n## 1\r\n"; got != want || mode() != before {
		t.Errorf("got %q with %v, want %q with %v", got, mode(), want, before)
	}
}
