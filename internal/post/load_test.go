package post

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"example.com/pulgo.git/internal/config"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/files"
	"example.com/pulgo.git/internal/files/filestest"
	"example.com/pulgo.git/internal/lang/builtin"
	"example.com/pulgo.git/internal/post/markdown"
)

// A testBlog stays open between edits, as a blog does under `serve`.
type testBlog struct {
	t    *testing.T
	root *files.File
	cfg  *config.Config
}

func openBlog(t *testing.T, texts filestest.Files) testBlog {
	t.Helper()
	root := filestest.Blog(t, texts)
	cfg, faults := config.Load(root, builtin.Languages)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return testBlog{t, root, cfg}
}

func (b testBlog) load() ([]*Post, diag.List) { return Load(b.root, b.cfg) }

func (b testBlog) write(name, text string) {
	filestest.Write(b.t, b.root.Disk(), filestest.Files{name: text})
	b.root.Forget(filepath.Join(b.root.Disk(), name))
}

func (b testBlog) remove(name string) {
	disk := filepath.Join(b.root.Disk(), name)
	err := os.Remove(disk)
	if err != nil {
		b.t.Fatal(err)
	}
	b.root.Forget(disk)
}

func TestLoadFindsPostsNewestFirst(t *testing.T) {
	posts, _ := openBlog(t, filestest.Files{
		"content/undated.md":             "",
		"content/2026-01-05-9.md":        "",
		"content/2026-01-05-10.markdown": "",
		"content/z/2025-12-31-old.MD":    "",
		"content/a.md":                   yamlPost("date: 2999-01-01"),
		"content/z/_index.md":            "",
		"content/.trash/x.md":            "",
		"content/a.md~":                  "",
		"content/a.txt":                  "",
	}).load()
	var got []string
	for _, p := range posts {
		got = append(got, p.Title)
	}
	if want := []string{"a", "10", "9", "old", "undated"}; !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	if got := listed(posts[4].Faults); got != "1 warning no-date" {
		t.Errorf("the undated post has the faults %q", got)
	}
}

func isEmbed(part markdown.Part) bool {
	_, ok := part.(*markdown.Embed)
	return ok
}

func TestALinkFollowsAFileThatAppearsAndGoes(t *testing.T) {
	blog := openBlog(t, filestest.Files{"content/a.md": "[풀이](solutions/a.pdf)", "content/solutions/b.pdf": ""})
	wantEmbed := func(want bool) {
		t.Helper()
		posts, _ := blog.load()
		if got := slices.ContainsFunc(posts[0].Body.Parts, isEmbed); got != want {
			t.Errorf("is an embed: got %v, want %v", got, want)
		}
		again, _ := blog.load()
		if want && again[0].Body != posts[0].Body { // one that depends on another file is not kept
			t.Error("the post was parsed again, though nothing changed")
		}
	}
	wantEmbed(true)
	blog.write("content/solutions/a.pdf", "")
	wantEmbed(false)
	blog.remove("content/solutions/a.pdf")
	wantEmbed(true)
}
