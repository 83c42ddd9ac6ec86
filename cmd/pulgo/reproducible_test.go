package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"example.com/pulgo.git/internal/files/filestest"
)

// The second blog is the first as another author's machine holds it.
func TestTheSameSourcesGiveTheSameBytes(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	here, there := t.TempDir(), filepath.Join(t.TempDir(), "내 블로그 (2)")
	succeed(t, commandIn(t, here, "pulgo", "init"))
	files := filestest.Files{
		"pulgo.toml":       "title = '공책'\nbase_url = 'https://name.example/blog/'\n",
		"content/그림.svg":   "<svg/>",
		"content/날짜 없음.md": "글\n",
	}
	const post = "---\ndate: 2026-01-%d 23:30\ntags: [태그%d, 구현]\n---\n![](그림.svg) [앞 글](0번%%20풀이.md)\n"
	for i := range 24 {
		files[fmt.Sprintf("content/%d번 풀이.md", i)] = fmt.Sprintf(post, 1+i%3, i%5)
	}
	filestest.Write(t, here, files)

	saves := []func(string) string{
		norm.NFD.String,
		func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") },
		func(text string) string {
			saved, _ := korean.EUCKR.NewEncoder().String(text)
			return saved
		},
	}
	for name, text := range filestest.Read(t, here) {
		if ext := filepath.Ext(name); ext == ".md" || ext == ".toml" {
			text = saves[(len(name)+len(text))%len(saves)](text)
		}
		name = norm.NFD.String(name)
		filestest.Write(t, there, filestest.Files{name: text})
		if err := os.Chtimes(filepath.Join(there, name), time.Time{}, time.Unix(1e9+int64(len(text))*86400, 0)); err != nil {
			t.Fatal(err)
		}
	}

	build := func(dir string, env ...string) filestest.Files {
		cmd := commandIn(t, dir, "pulgo", "build")
		cmd.Env = append(cmd.Env, env...)
		succeed(t, cmd)
		return filestest.Read(t, filepath.Join(dir, "public"))
	}
	want := build(here, "TZ=Asia/Seoul", "GOMAXPROCS=1")
	got := build(there, "TZ=America/Los_Angeles", "GOMAXPROCS=8", "LANG=C")
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the sites differ:\n%s", diff)
	}
	if want["posts/0번-풀이/그림.svg"] == "" || want["feed.xml"] == "" {
		t.Error("the site lacks what was to be compared")
	}
}
