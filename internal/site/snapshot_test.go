package site_test

import (
	"flag"
	"html"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/judge/sandbox"
)

var update = flag.Bool("update", false, "write the snapshots instead of comparing with them")

const snapshotFolder = "testdata/snapshots"

// snapshots says which part of which file each snapshot holds.
var snapshots = []struct {
	name string
	file output.Path
	part func(string) string
}{
	{"post.html", "posts/parts/index.html", whole},
	{"redirect.html", "old/index.html", whole},
	{"sitemap.xml", "sitemap.xml", whole},
	{"feed.txt", "feed.xml", html.UnescapeString},
	{"post-attempt.html", "posts/attempt/index.html", mainElement},
	{"post-tabs.html", "posts/tabs/index.html", mainElement},
	{"post-function.html", "posts/function/index.html", mainElement},
	{"source.html", "solutions/boj/2741/main.go.html", mainElement},
	{"source-attempt.html", "solutions/boj/2741/wrong/main.go.html", mainElement},
	{"about.html", "about/index.html", mainElement},
	{"home.html", "index.html", mainElement},
	{"problems.html", "problems/index.html", mainElement},
	{"archive.html", "archive/index.html", mainElement},
	{"terms.html", "tags/index.html", mainElement},
	{"term.html", "tags/반복문/index.html", mainElement},
	{"404.html", "404.html", mainElement},
}

func whole(text string) string { return text }

func mainElement(page string) string {
	return regexp.MustCompile(`(?s)<main\b.*</main>\n`).FindString(page)
}

// normalised leaves out what changes with the toolchain, or with any edit to a script or a style.
func normalised(text string) string {
	text = regexp.MustCompile(`\.[0-9a-f]{8,}\.(\w+)\b`).ReplaceAllString(text, ".HASH.$1")
	text = regexp.MustCompile(`\?v=\w+`).ReplaceAllString(text, "?v=VERSION")
	return regexp.MustCompile(`\bGo 1\.\d+[.\w]*`).ReplaceAllString(text, "Go VERSION")
}

func TestMain(m *testing.M) {
	if !sandbox.ServeIfWarden() {
		os.Exit(m.Run())
	}
}

// buildFixture builds testdata/blog.txtar.
func buildFixture(t *testing.T) output.Files {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/blog.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	return build(t, dir)
}

// build builds the blog in a folder, which must have no faults.
func build(t *testing.T, dir string) output.Files {
	t.Helper()
	b, err := blog.Open(dir, false)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := b.Close(); err != nil {
			t.Error(err)
		}
	})
	o, err := b.Build(t.Context(), blog.Options{Now: time.Date(2100, 1, 1, 0, 0, 0, 0, time.UTC), Progress: func(int, int) {}})
	if err != nil {
		t.Fatal(err)
	}
	if len(o.Faults) > 0 {
		t.Fatalf("the blog has faults: %q", o.Faults)
	}
	return o.Site.Files
}

func addressesOf(site output.Files) string {
	var lines []string
	for file := range site {
		lines = append(lines, normalised(string(file))+"\n")
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// After a change that is meant, run `go test ./internal/site -update`, and read the difference.
func TestPagesAreAsInTheSnapshots(t *testing.T) {
	site := buildFixture(t)
	got := filestest.Files{"addresses.txt": addressesOf(site)}
	for _, s := range snapshots {
		if site[s.file] == nil {
			t.Fatalf("the site has no %s", s.file)
		}
		text, err := site[s.file]()
		if err != nil {
			t.Fatal(err)
		}
		got[s.name] = normalised(s.part(text))
		if got[s.name] == "" {
			t.Fatalf("%s lacks the part for %s", s.file, s.name)
		}
	}
	if *update {
		if err := os.RemoveAll(snapshotFolder); err != nil {
			t.Fatal(err)
		}
		filestest.Write(t, snapshotFolder, got)
	}
	if diff := cmp.Diff(filestest.Read(t, snapshotFolder), got); diff != "" {
		t.Errorf("the pages differ from the snapshots (-want +got); if that is meant, run with -update:\n%s", diff)
	}
}
