package scaffold

import (
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post"
)

// start starts the problems that words name, and returns their post and all the blog's files.
func start(t *testing.T, dir, words string, r Request) (string, filestest.Files) {
	t.Helper()
	root := filestest.Open(t, dir)
	cfg, _ := config.Load(root, builtin.Languages)
	problems, err := ParseProblems(cfg, strings.Fields(words))
	if err != nil {
		t.Fatal(err)
	}
	r.Problems = problems
	started, err := Start(root, cfg, r)
	if err != nil {
		t.Fatal(err)
	}
	return string(started.Post), filestest.Read(t, dir)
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
	cfg, _ := config.Load(root, builtin.Languages)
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
	const want = "# 이번 주\r\n\r\n[풀이](/solutions/boj/10/)\r\n\r\n## 1\r\n"
	if got := files["content/a.md"]; got != want || mode() != before {
		t.Errorf("got %q with %v, want %q with %v", got, mode(), want, before)
	}
}

const program = "package main\n\nfunc main() {}\n"

func TestAPublishedPostChangesOnlyIfItIsNamed(t *testing.T) {
	const (
		old       = "content/2026-01-01-boj-1.md"
		newDraft  = "content/2026-02-01-boj-1-part-2.md"
		published = "---\ntitle: a\n---\n\n글\n"
		draft     = "---\ntitle: a\ndraft: true\n---\n\n글\n"
		embed     = "\n[풀이](/solutions/boj/1/main.go)\n"
	)
	for name, c := range map[string]struct {
		text, words string
		request     Request
		wantPost    string
		wantChange  bool
	}{
		"of the same name":         {published, "boj 1", Request{}, newDraft, false},
		"to be reused":             {published, "boj 1", Request{Reuse: true}, newDraft, false},
		"with a fenced draft line": {published + "\n```\ndraft: true\n```\n", "boj 1", Request{}, newDraft, false},
		"that has the problem":     {published + embed, "boj 1", Request{}, old, false},
		"that has one of two":      {published + embed, "boj 1 2", Request{Reuse: true}, "content/2026-02-01-boj-1-2.md", false},
		"that is named":            {published, "boj 1", Request{Post: old}, old, true},
		"that is a draft":          {draft, "boj 1", Request{}, old, true},
	} {
		dir := filestest.Blog(t, filestest.Files{old: c.text}).Disk()
		c.request.Now = time.Date(2026, 2, 1, 3, 0, 0, 0, time.UTC)
		for range 2 { // the second time finds what the first has made
			got, files := start(t, dir, c.words, c.request)
			if got != c.wantPost || (files[old] != c.text) != c.wantChange {
				t.Errorf("a post %s: got %s, want %s; the old one is now:\n%s", name, got, c.wantPost, files[old])
			}
			if count := strings.Count(files[got], "(/solutions/boj/1/main.go)"); count != 1 {
				t.Errorf("a post %s: %s shows the solution %d times", name, got, count)
			}
		}
	}
}

func TestASolutionIsFoundWhereverItLies(t *testing.T) {
	const skeleton = "boj/2606/main.go"
	for _, c := range []struct {
		have          []string
		wantCode, dir string
	}{
		{[]string{"silver/2606.go", "silver/1018.go"}, "silver/2606.go", "silver/2606"},
		{[]string{"boj/2606.go"}, "boj/2606.go", "boj/2606"},
		{[]string{"boj/graph/bfs/2606/main.go"}, "boj/graph/bfs/2606/main.go", "boj/graph/bfs/2606"},
		{[]string{"boj/2606/bfs/main.go", "boj/2606/dfs/main.go"}, "boj/2606/bfs/main.go", "boj/2606"},
		{[]string{"graph/2606/bfs/main.go", "graph/2606/dfs/main.go"}, "graph/2606/bfs/main.go", "graph/2606"},
		{[]string{"boj/2606/bfs/main.go", "boj/2606/z.go"}, "boj/2606/z.go", "boj/2606"},
		{[]string{"a/2606.go", "백준/silver/2606.go"}, "백준/silver/2606.go", "백준/silver/2606"},
		{[]string{"boj/2606/main.rs"}, "boj/2606/main.rs", "boj/2606"},
		{[]string{"jungol/2606/main.go"}, skeleton, "boj/2606"},
		{[]string{"silver/26060.go"}, skeleton, "boj/2606"},
	} {
		before := filestest.Files{}
		for _, name := range c.have {
			before[path.Join("solutions", name)] = program
		}
		post, after := start(t, filestest.Blog(t, before).Disk(), "boj 2606", Request{})
		for _, target := range []string{c.wantCode, c.dir + "/problem.toml"} {
			if !strings.Contains(after[post], "(/solutions/"+target+")") || after["solutions/"+target] == "" {
				t.Errorf("%s: %s is not there, or not in the draft", c.have, target)
			}
		}
		if _, hasSkeleton := after["solutions/"+skeleton]; hasSkeleton != (c.wantCode == skeleton) {
			t.Errorf("%s: a skeleton was written: %t", c.have, hasSkeleton)
		}
	}
}
