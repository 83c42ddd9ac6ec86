package site_test

import (
	"strings"
	"testing"

	"example.com/pulgo.git/internal/blog/output"
	"example.com/pulgo.git/internal/files/filestest"
)

func TestEachPostHasOneBudgetForColouring(t *testing.T) {
	fenceOf30kB := func(language string) string {
		return "```" + language + "\n12345\n" + strings.Repeat("// a, b, c, d,\n", 2000) + "```\n\n"
	}
	post := "---\ntitle: 풀이\ndate: 2020-01-01\n---\n\n" + strings.Repeat(fenceOf30kB("rust"), 3) + fenceOf30kB("cpp")
	dir := t.TempDir()
	filestest.Write(t, dir, filestest.Files{
		"pulgo.toml":         `title = "풀이"`,
		"content/posts/a.md": post,
		"content/posts/b.md": post,
	})
	site := build(t, dir)
	for _, file := range []output.Path{"posts/a/index.html", "posts/b/index.html", "posts/a/index.html"} {
		page, err := site[file]()
		if err != nil {
			t.Fatal(err)
		}
		blocks := strings.Count(page, "12345")
		coloured := strings.Count(page, `<span class="n">12345</span>`)
		if blocks != 4 || coloured != 3 {
			t.Errorf("%s: %d of %d blocks are coloured; want all but the third of Rust", file, coloured, blocks)
		}
	}
}
