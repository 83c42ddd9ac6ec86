package post

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

func TestAddresses(t *testing.T) {
	const (
		jekyll = `permalink = "/:categories/:year/:month/:day/:title.html"`
		hugo   = `permalink = "/:sections/:slugorfilename/"` + "\nlowercase_urls = true"
	)
	for _, c := range []struct{ settings, name, front, want string }{
		{"", "2026-01-05-bfs.md", "", "/posts/bfs/"},
		{"", "a/b/2026-1-5-BFS.MD", "", "/posts/BFS/"},
		{"", norm.NFD.String("2026-01-05 뱀 - 풀이.markdown"), "", "/posts/뱀-풀이/"},
		{"", "2026-01-05-2048(Easy),2.md", "", "/posts/2048(Easy),2/"},
		{"", "2026-01-05-뱀/index.md", "", "/posts/뱀/"},
		{"", "2026-01-05.md", "", "/posts/2026-01-05/"},
		{"", "a.md", `slug: "3190번: 뱀?"`, "/posts/3190번-뱀/"},
		{"", "a.md", "permalink: /old/a.html", "/old/a.html"},
		{"", "a.md", "url: old", "/old/"},
		{"", "a.md", "url: https://boj.kr/3190", "/posts/a/"},
		{"", "pages/about.md", "", "/about/"},
		{"", "pages/study/rules/index.md", "", "/study/rules/"},
		{jekyll, "_posts/2026-01-05-bfs.md", "categories: BOJ Gold", "/boj/gold/2026/01/05/bfs.html"},
		{jekyll, "algo/_posts/2026-01-05-bfs.md", "date: 2026-01-05 20:00 Z", "/algo/2026/01/06/bfs.html"},
		{jekyll + "\ntimezone = 'UTC'", "_posts/2026-01-05-bfs.md", "date: 2026-01-05 08:00 +0900", "/2026/01/04/bfs.html"},
		// These are the addresses that Hugo 0.162 gives.
		{hugo, "posts/2026-01-05-BFS.md", "", "/posts/2026-01-05-bfs/"},
		{hugo, "posts/BOJ 12100 - 2048(Easy).md", "", "/posts/boj-12100---2048easy/"},
		{hugo, "posts/킹,퀸 & C++ C#.md", "", "/posts/킹퀸--c++-c#/"},
		{hugo, "posts/Deep Dir/a_b.c.md", "", "/posts/deep-dir/a_b.c/"},
		{hugo, "posts/bundle/index.md", "", "/posts/bundle/"},
		{hugo, "posts/s.md", "slug: My Slug(1)", "/posts/my-slug1/"},
	} {
		p := readPost(t, c.settings, c.name, yamlPost(c.front))
		if p.Address.Path != c.want || p.Faults.HasErrors() {
			t.Errorf("%s with %q: got %q, %v; want %q", c.name, c.front, p.Address.Path, p.Faults, c.want)
		}
	}
}

func TestAliases(t *testing.T) {
	const front = "aliases: [/old, beside, /%EB%B1%80/, /posts/a/, /old/]\nredirect_from: 2019/a.html"
	p := readPost(t, "", "2026-01-05-a.md", yamlPost(front))
	var got []string
	for _, a := range p.Aliases {
		got = append(got, a.Path)
	}
	if want := []string{"/old/", "/posts/beside/", "/뱀/", "/2019/a.html"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoAddressLeavesTheSite(t *testing.T) {
	for _, front := range []string{
		"slug: ../../x", "slug: ..", `slug: a\b`, "slug: '#../x'", "permalink: /../x", "url: a/../../x",
		"aliases: ../x", "aliases: /%2e%2e/x", `aliases: ..\x`, "redirect_from: [https://a.example/]", "categories: [..]",
	} {
		p := readPost(t, `permalink = "/:categories/:slug/"`, "2026-01-05-a.md", yamlPost(front))
		if !p.Faults.HasErrors() || p.Aliases != nil || strings.Contains(p.Address.Path, "x") {
			t.Errorf("%s: got %q and %v, with %v", front, p.Address.Path, p.Aliases, p.Faults)
		}
	}
}
